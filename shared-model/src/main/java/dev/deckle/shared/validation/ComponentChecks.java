package dev.deckle.shared.validation;

import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;

/** Checks that collectibles and the other general components are set up so that they can work. */
record ComponentChecks(Project project, Findings findings) {
  void run() {
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      for (SceneObject object : arrangement.objects()) {
        object.component(Collectible.class).ifPresent(collectible -> check(object, collectible));
      }
    }
  }

  private void check(SceneObject object, Collectible collectible) {
    project
        .find(collectible.variable(), Variable.class)
        .filter(variable -> variable.holds() != Variable.Holds.NUMBER)
        .ifPresent(
            variable ->
                findings.error(
                    object,
                    Words.quoted(variable.name())
                        + " is not a number, so nothing can be added to it. Choose a variable that is."));
    if (object.has(Player.class)) {
      findings.error(object, "The player cannot be collected. Remove its Collectible.");
    }
  }
}
