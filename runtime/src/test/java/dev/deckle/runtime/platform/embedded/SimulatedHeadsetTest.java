package dev.deckle.runtime.platform.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.SceneObject;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SimulatedHeadsetTest {
  private static final long FRAME = 1_000_000_000 / 60;

  private final Yard yard = new Yard();
  private final SimulatedHeadset headset = new SimulatedHeadset(false);
  private Playback playback;
  private long now = System.nanoTime();

  private void wear() {
    playback =
        new Playback(
            new Run(yard.project, yard, Start.fresh(yard.level().id(), "en")),
            new Speakers(
                sound -> {
                  throw new AssertionError("The yard has no sounds");
                },
                () -> {}));
    playback.resumeAt(now);
    playback.wear((left, strength, seconds) -> {});
    after(0.3);
  }

  private void after(double seconds, ToPlayer... messages) {
    Stream.of(messages).forEach(headset::hear);
    for (int frame = 0; frame < 60 * seconds; frame++) {
      now += FRAME;
      playback.steer(headset.track(playback, now), now);
      playback.advanceTo(now);
    }
  }

  private static ToPlayer down(InputAction.Button key) {
    return new ToPlayer.Press(key, true);
  }

  private static ToPlayer up(InputAction.Button key) {
    return new ToPlayer.Press(key, false);
  }

  private World world() {
    return playback.game().world();
  }

  @Test
  void aHandStopsAtWhatItReachesForAndHoldsItStillWhileTheOtherIsWorked() {
    yard.box("Shelf", new Vec3(0, 1.45, -0.6), new Vec3(0.4, 0.1, 0.4), new Body());
    SceneObject apple =
        yard.box(
            "Apple",
            new Vec3(0, 1.58, -0.6),
            Vec3.ONE.times(0.15),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
            new Holdable());
    wear();
    after(0.4, new ToPlayer.Point(0, 0, 20));
    after(0.1, down(InputAction.Button.RIGHT_MOUSE));
    after(
        0.6,
        down(InputAction.Button.SHIFT),
        new ToPlayer.Point(0, 200, 0),
        up(InputAction.Button.SHIFT));
    Entity held = world().inPlay(apple.id()).orElseThrow();
    Vec3 lifted = held.pose().position();
    assertThat(lifted.y()).isGreaterThan(1.68);

    after(
        0.5,
        down(InputAction.Button.TAB),
        up(InputAction.Button.TAB),
        up(InputAction.Button.RIGHT_MOUSE),
        new ToPlayer.Point(300, 0, 0));
    assertThat(held.pose().position().distance(lifted)).isLessThan(0.02);

    after(0.5, down(InputAction.Button.TAB), up(InputAction.Button.TAB));
    assertThat(world().hands().hold(held)).isTrue();
    after(0.1, down(InputAction.Button.RIGHT_MOUSE), up(InputAction.Button.RIGHT_MOUSE));
    assertThat(world().hands().hold(held)).isFalse();
  }

  @Test
  void aHandThatWasLeftClosedOnNothingCanTakeAThingAndKeysDrawItIn() {
    yard.box("Shelf", new Vec3(0, 1.45, -0.7), new Vec3(0.4, 0.1, 0.4), new Body());
    SceneObject apple =
        yard.box(
            "Apple",
            new Vec3(0, 1.58, -0.7),
            Vec3.ONE.times(0.15),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
            new Holdable());
    wear();
    after(0.1, down(InputAction.Button.RIGHT_MOUSE));
    after(0.1, down(InputAction.Button.TAB), up(InputAction.Button.TAB));
    after(0.1, down(InputAction.Button.TAB), up(InputAction.Button.TAB));
    after(1, down(InputAction.Button.F));
    after(0.1, up(InputAction.Button.F), down(InputAction.Button.RIGHT_MOUSE));
    Entity held = world().inPlay(apple.id()).orElseThrow();
    assertThat(world().hands().hold(held)).isTrue();
    after(0.8, down(InputAction.Button.V));
    assertThat(held.pose().position().z()).isGreaterThan(-0.6);
  }

  @Test
  void rulesCanTellThatThePlayerWearsIt() {
    Drive seated = new Drive(yard);
    assertThat(seated.read(yard.player, Readout.VR)).isZero();
    wear();
    assertThat(world().read(world().player().id(), Readout.VR)).isOne();
  }

  @Test
  void keysWalkDuckTurnAndTeleport() {
    wear();
    after(0.5, down(InputAction.Button.D), down(InputAction.Button.Q));
    after(0.1, new ToPlayer.LetGo());
    assertThat(world().presence().eyes().distance(new Vec3(0.6, 1, 0))).isLessThan(0.03);

    after(
        0.1, new ToPlayer.PressArrow(Arrow.LEFT, true), new ToPlayer.PressArrow(Arrow.LEFT, false));
    assertThat(world().presence().look().degrees().y()).isCloseTo(30, within(0.01));

    after(0.1, down(InputAction.Button.T));
    Vec3 landing = world().presence().roaming().arc().orElseThrow().landing();
    after(0.1, up(InputAction.Button.T));
    assertThat(world().player().pose().position().distance(landing)).isLessThan(0.03);
  }
}
