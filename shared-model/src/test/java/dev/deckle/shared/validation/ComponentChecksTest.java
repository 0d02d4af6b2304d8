package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Puppet;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.Animated;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComponentChecksTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);

  private final Yard yard = new Yard();

  private Problem theOnlyProblem(String words) {
    List<Problem> problems = Validation.of(yard.project, yard);
    assertThat(problems).singleElement().asString().contains(words);
    return problems.get(0);
  }

  private void isSaidAndFixed(String words) {
    yard.project = Fixes.apply(theOnlyProblem(words), yard.project, yard);
    assertThat(Validation.of(yard.project, yard)).isEmpty();
  }

  @Test
  void aMoverMustHaveAPathAndNoDynamicBody() {
    yard.box("Lift", Vec3.UP, Vec3.ONE, LOOSE, new Mover());
    isSaidAndFixed("A dynamic Body cannot follow a path");
    yard.box("Stuck", Vec3.UP, Vec3.ONE, new Mover().withPoints(List.of()));
    isSaidAndFixed("Its path goes nowhere");
  }

  @Test
  void aJointNeedsALooseEndAndAnotherBody() {
    yard.box("Lamp", Vec3.UP, Vec3.ONE, new Joint());
    isSaidAndFixed("neither end has a dynamic Body");
    SceneObject crate = yard.box("Crate", Vec3.UP, Vec3.ONE, LOOSE);
    yard.put(
        yard.add("Hook", Vec3.UP, Yard.with(new Joint(), "to", Yard.ref(crate)))
            .under(Yard.ref(crate)));
    isSaidAndFixed("joined to its own body");
  }

  @Test
  void anAnimationMustBeOneOfTheModels() {
    SceneObject puppet =
        yard.model(
            "Puppet", Puppet.mesh(), Vec3.UP, Yard.with(new Animator(), "animation", "Dance"));
    isSaidAndFixed("no animation called “Dance”");
    yard.rule(
        new LevelStarts(),
        new PlayAnimation(Target.of(puppet), "Bend", PlayAnimation.Repeat.ONCE),
        new PlayAnimation(Target.of(puppet), "Wave", PlayAnimation.Repeat.ONCE));
    theOnlyProblem("no animation called “Wave”");
  }

  @Test
  void aCollectibleOnlyAddsToANumber() {
    yard.add(
        "Key",
        Vec3.UP,
        Yard.with(
            new Collectible(),
            "variable",
            Ref.to(yard.variable("open", "holds", Variable.Holds.YES_OR_NO))));
    theOnlyProblem("“open” is not a number");
  }

  @Test
  void aSpawnerCannotMakePlayers() {
    Prefab twin = yard.prefab(yard.add("Twin", Vec3.ZERO, Fixes.player(yard.project)));
    yard.add("Nest", Vec3.UP, Yard.with(new Spawner(), "prefab", Ref.to(twin)));
    theOnlyProblem("which holds a player");
  }

  @Test
  void aTimelineThatAnimatesAScreenNeedsSomethingToShowIt() {
    Widget star = Widgets.widget("Star", new PanelWidget());
    yard.put(Yard.with(Widgets.hud(star), "fromTheStart", false));
    yard.timeline(
        0,
        1,
        new AnimateNumber(
            Animated.of(star, "widget.opacity"), Expression.of(0), Expression.of(100)));
    isSaidAndFixed("It animates the screen “HUD”, which only the preview shows");
  }
}
