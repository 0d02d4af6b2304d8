package dev.deckle.shared.validation;

import dev.deckle.shared.component.drawing.IsDrawn;
import dev.deckle.shared.component.glue.ComesUnglued;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.glue.GlueTogether;
import dev.deckle.shared.component.glue.IsDabbed;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.drawing.Likeness;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;

/** Checks water, drawn shapes, and the rules that wait for a tool's work. */
record PuzzleChecks(Project project, Findings findings) {
  void run() {
    for (DrawnShape shape : project.all(DrawnShape.class)) {
      if (new Likeness(shape).isBlank()) {
        findings.warning(
            shape, "It has no lines, so no drawing can match it. Draw it in the Shapes tab.");
      }
    }
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      Family family = new Family(arrangement);
      arrangement.objects().stream()
          .filter(object -> object.has(Water.class))
          .forEach(water -> checkLevel(water, family));
      arrangement.rules().forEach(this::checkGlue);
      arrangement.rules().forEach(this::checkBrush);
    }
  }

  private void checkLevel(SceneObject water, Family family) {
    if (family.inWorld(water).placement().pose().rotation().turn(Vec3.UP).y() < 0.9999) {
      findings.warning(
          water,
          "Its water is tilted, but things float as if it were level. Turn it about Y alone.");
    }
  }

  private void checkGlue(Rule rule) {
    if ((rule.when() instanceof GetsGlued
            || rule.when() instanceof IsDabbed
            || rule.when() instanceof ComesUnglued
            || rule.conditions().stream().anyMatch(IsGlued.class::isInstance))
        && lacks(Glue.class)
        && !gluesByRule()) {
      findings.warning(
          rule,
          "It waits for glue, and the game has none. Add > Tool > Glue puts some in the level.");
    }
  }

  private void checkBrush(Rule rule) {
    if (rule.when() instanceof IsDrawn && lacks(Brush.class)) {
      findings.warning(
          rule,
          "It waits for a drawing, and the game has no brush. Add > Tool > Brush puts one in the level.");
    }
  }

  private boolean gluesByRule() {
    return project.all(Arrangement.class).stream()
        .flatMap(arrangement -> arrangement.rules().stream())
        .flatMap(rule -> rule.actions().stream())
        .anyMatch(GlueTogether.class::isInstance);
  }

  private boolean lacks(Class<? extends Tool> tool) {
    return project.all(Arrangement.class).stream()
        .flatMap(arrangement -> arrangement.objects().stream())
        .noneMatch(object -> object.has(tool));
  }
}
