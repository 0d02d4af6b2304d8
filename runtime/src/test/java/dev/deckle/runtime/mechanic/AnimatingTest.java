package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Puppet;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.AnimationEnds;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.IsAnimating;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.animate.StopAnimation;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.PlayTimeline;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnimatingTest {
  private final Yard yard = new Yard();

  private static Rig.Moment moment(Drive drive, SceneObject object) {
    return drive.pieces(object).get(0).playhead().orElseThrow().momentAt(1);
  }

  @Test
  void theFirstAnimationLoopsAtItsSpeedUntilItIsStopped() {
    SceneObject puppet =
        yard.model("Puppet", Puppet.mesh(), Vec3.UP, Yard.with(new Animator(), "speed", 2.0));
    yard.after(0.3, new PlayAnimation(Target.of(puppet), "Bend", PlayAnimation.Repeat.LOOP));
    yard.after(1.2, new StopAnimation(Target.of(puppet)));
    Drive drive = new Drive(yard).idle(1.1);
    assertThat(drive.read(puppet, Readout.ANIMATING)).isEqualTo(1);
    assertThat(moment(drive.idle(1), puppet).time()).isCloseTo(0.4, within(0.03));
    assertThat(drive.game.check(new IsAnimating(Target.of(puppet))).holds()).isFalse();
    assertThat(drive.heard(AnimationEnds.class)).isEmpty();
  }

  @Test
  void oneThatIsPlayedOnceEndsOnceAndCanLeadToAnother() {
    SceneObject puppet =
        yard.model(
            "Puppet", Puppet.mesh(), Vec3.UP, Yard.with(new Animator(), "startsPlaying", false));
    yard.after(1, new PlayAnimation(Target.of(puppet), "Slide", PlayAnimation.Repeat.ONCE));
    yard.rule(
        "Idle",
        puppet,
        new AnimationEnds(Target.SELF),
        List.of(),
        new PlayAnimation(Target.SELF, "Bend", PlayAnimation.Repeat.LOOP));
    Drive drive = new Drive(yard).idle(0.9);
    assertThat(drive.pieces(puppet).get(0).playhead()).isEmpty();
    assertThat(moment(drive.idle(2), puppet).animation().name()).isEqualTo("Slide");
    assertThat(moment(drive.idle(3), puppet).animation().name()).isEqualTo("Bend");
    assertThat(drive.heard(AnimationEnds.class)).containsExactly("Puppet");
  }

  @Test
  void aClipStretchesAnAnimationOverItsLengthAndLeavesItAtItsEnd() {
    SceneObject puppet = yard.model("Puppet", Puppet.mesh(), Vec3.UP, new Animator());
    yard.rule(
        new LevelStarts(),
        new PlayTimeline(
            Ref.to(yard.timeline(0, 4, new ModelAnimation(Target.of(puppet), "Slide", 1)))));
    Drive drive = new Drive(yard).idle(1);
    Rig.Moment early = moment(drive, puppet);
    assertThat(early.animation().name()).isEqualTo("Slide");
    assertThat(early.time() / early.animation().duration()).isCloseTo(0.25, within(0.01));
    assertThat(moment(drive.idle(5), puppet).time()).isEqualTo(early.animation().duration());
  }
}
