package dev.deckle.shared.validation;

import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.Timeline;

/** Checks that each clip can do what it says. */
record TimelineChecks(Project project, Meshes meshes, Findings findings) {
  void run() {
    for (Timeline timeline : project.all(Timeline.class)) {
      for (Clip clip : timeline.clips()) {
        if (clip.effect() instanceof Animate animate) {
          check(clip, animate);
        } else if (clip.effect() instanceof ModelAnimation animation) {
          check(clip, animation);
        } else if (clip.effect() instanceof NestedTimeline nested
            && nested.in(project).stream()
                .flatMap(inner -> inner.withNested(project).stream())
                .anyMatch(inner -> inner.id().equals(timeline.id()))) {
          findings.error(
              clip,
              "It puts "
                  + Words.quoted(timeline.name())
                  + " inside itself. Choose another timeline, or make this one loop.");
        }
        project
            .find(clip.curve(), Curve.class)
            .filter(curve -> clip.uses("curve") && curve.change() == 0)
            .ifPresent(
                curve ->
                    findings.warning(
                        clip,
                        "Its curve "
                            + Words.quoted(curve.name())
                            + " ends where it began, so the clip jumps at its end. To go there and back, give the clip a key."));
      }
    }
  }

  private void check(Clip clip, Animate animate) {
    Property property = Animatable.of(animate.animates()).orElse(null);
    if (property == null || property.field().type() != animate.type()) {
      findings.error(clip, "No property is chosen. Choose one.");
    } else if (!Animatable.offered(animate.animates(), project).contains(property)) {
      findings.warning(
          clip,
          "It cannot work, because what it animates has no "
              + Words.label(property.owner())
              + " component. Add one, or choose another property.");
    }
  }

  private void check(Clip clip, ModelAnimation animation) {
    if (project.find(animation.object().which(), Targetable.class).orElse(null)
            instanceof SceneObject object
        && !object.has(Animator.class)) {
      findings.warning(
          clip,
          "It cannot work, because "
              + Words.quoted(object.name())
              + " has no Animator component. Add one, or choose another object.");
    } else if (!animation.animation().isEmpty()
        && !AnimationNames.offered(project, meshes, clip, animation)
            .contains(animation.animation())) {
      findings.error(
          clip,
          "What it animates has no animation called "
              + Words.quoted(animation.animation())
              + ". Choose another.");
    }
  }
}
