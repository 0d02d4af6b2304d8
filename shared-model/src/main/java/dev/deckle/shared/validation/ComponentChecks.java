package dev.deckle.shared.validation;

import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.Route;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that the general components of one level or prefab are set up so that they can work. */
record ComponentChecks(
    Project project, Meshes meshes, Findings findings, Arrangement arrangement, Family family) {
  private static final List<Class<? extends Component>> NOT_FOR_THE_PLAYER =
      List.of(Collectible.class, Mover.class, Joint.class, Water.class, Checkpoint.class);

  static void run(Project project, Meshes meshes, Findings findings) {
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      ComponentChecks checks =
          new ComponentChecks(project, meshes, findings, arrangement, new Family(arrangement));
      arrangement.objects().forEach(checks::check);
      arrangement
          .rules()
          .forEach(
              rule ->
                  Lists.ofType(rule.actions(), PlayAnimation.class)
                      .forEach(play -> checks.check(rule, play)));
    }
  }

  private void check(SceneObject object) {
    for (Component component : object.components()) {
      if (NOT_FOR_THE_PLAYER.contains(component.getClass()) && object.has(Player.class)) {
        findings.error(
            object,
            "The player cannot have a "
                + Words.label(component.getClass())
                + ". Put it on another object.");
      } else if (component instanceof Collectible collectible) {
        check(object, collectible);
      } else if (component instanceof Mover mover) {
        check(object, mover);
      } else if (component instanceof Spawner spawner) {
        project.find(spawner.prefab(), Prefab.class).ifPresent(prefab -> check(object, prefab));
      } else if (component instanceof Joint joint) {
        check(object, joint);
      } else if (component instanceof Animator animator) {
        check(object, animator);
      } else if (component instanceof Brush brush
          && (brush.colours().isEmpty() || brush.widths().isEmpty())) {
        findings.error(
            object,
            "Its Brush has no "
                + (brush.colours().isEmpty() ? "colour" : "width")
                + " to paint with. Add one.");
      } else if (component instanceof Gaits gaits) {
        check(object, gaits);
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
  }

  private void check(SceneObject object, Mover mover) {
    if (isDynamic(object)) {
      findings.error(
          object,
          "A dynamic Body cannot follow a path. Set its motion to Moved, or hang it from a mover by a joint.",
          Fix.MAKE_MOVED);
    }
    if (new Route(mover).length() == 0) {
      findings.warning(
          object, "Its path goes nowhere. Add a point with the Points tool.", Fix.ADD_POINT);
    }
  }

  private void check(SceneObject object, Prefab prefab) {
    String name = Words.quoted(prefab.name());
    if (prefab.root().isEmpty()) {
      findings.warning(
          object, "It spawns " + name + ", which is empty. Add something to that prefab.");
    } else if (prefab.objects().stream().anyMatch(part -> part.has(Player.class))) {
      findings.error(
          object, "It spawns " + name + ", which holds a player. Choose another prefab.");
    } else if (prefab.id().equals(arrangement.id())) {
      findings.warning(
          object,
          "It spawns the prefab that it is in, so they will multiply until the game stops them. Choose another prefab, unless rules remove them.");
    }
  }

  private void check(SceneObject object, Joint joint) {
    Optional<SceneObject> held = solidAtOrAbove(object);
    Optional<SceneObject> other =
        project
            .find(joint.to(), Thing.class)
            .flatMap(thing -> arrangement.object(thing.id()))
            .flatMap(this::solidAtOrAbove);
    if (Ref.to(object).equals(joint.to())
        || (held.isPresent() && held.equals(other) && isDynamic(held.get()))) {
      findings.error(
          object,
          "It is joined to its own body. Choose another object, or the world.",
          Fix.JOIN_TO_WORLD);
    } else if (Stream.concat(held.stream(), other.stream())
        .noneMatch(each -> isDynamic(each) || each.has(Cuttable.class))) {
      String message = "Its joint can do nothing, because neither end has a dynamic Body.";
      if (object.has(Look.class) && !object.has(Mover.class)) {
        findings.warning(object, message + " Make one dynamic.", Fix.MAKE_DYNAMIC);
      } else {
        findings.warning(
            object, message + " Join it to an object that has one, or make it the child of one.");
      }
    }
  }

  private void check(SceneObject object, Animator animator) {
    AnimationNames.of(project, meshes, object)
        .ifPresent(
            names -> {
              if (names.isEmpty()) {
                findings.warning(
                    object,
                    "Its model has no animations. Import one that has, from a GLB, a glTF or an FBX.");
              } else if (animator.startsPlaying()
                  && !animator.animation().isEmpty()
                  && !names.contains(animator.animation())) {
                findings.error(
                    object,
                    "Its model has no animation called "
                        + Words.quoted(animator.animation())
                        + ". Choose another.",
                    Fix.USE_FIRST_ANIMATION);
              }
            });
  }

  private void check(SceneObject object, Gaits gaits) {
    AnimationNames.of(project, meshes, object)
        .ifPresent(
            names ->
                gaits.named().stream()
                    .filter(name -> !names.contains(name))
                    .forEach(
                        name ->
                            findings.error(
                                object,
                                "Its model has no animation called "
                                    + Words.quoted(name)
                                    + ". Choose another in its Movement animations.")));
  }

  private void check(Rule rule, PlayAnimation play) {
    if (play.animation().isEmpty()) {
      findings.error(rule, "No animation is chosen. Choose one.");
    } else if (!AnimationNames.offered(project, meshes, rule, play).contains(play.animation())) {
      findings.error(
          rule,
          "What it animates has no animation called "
              + Words.quoted(play.animation())
              + ". Choose another.");
    }
  }

  private Optional<SceneObject> solidAtOrAbove(SceneObject object) {
    return Stream.concat(Stream.of(object), family.ancestorsOf(object))
        .filter(each -> each.has(Body.class))
        .findFirst();
  }

  private static boolean isDynamic(SceneObject object) {
    return object
        .component(Body.class)
        .filter(body -> body.motion() == Body.Motion.DYNAMIC)
        .isPresent();
  }
}
