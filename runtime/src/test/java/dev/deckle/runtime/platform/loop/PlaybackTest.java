package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Lands;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlaybackTest {
  private static final long MILLI = 1_000_000;

  @TempDir Path scratch;

  private static Playback playing(Yard yard) {
    Playback playback =
        new Playback(
            new Run(yard.project, yard, Start.fresh(yard.level().id(), "en")),
            new Speakers(
                sound -> {
                  throw new AssertionError("The yard has no sounds");
                },
                () -> {}));
    playback.resumeAt(0);
    return playback;
  }

  private static Yard yard(Object... changes) {
    Yard yard = new Yard();
    yard.put(
        yard.player.with(Yard.with(yard.player.component(Player.class).orElseThrow(), changes)));
    return yard;
  }

  /** Before each frame, the keys that have changed since the last are reported. */
  private static void press(Playback playback, int rate, long at, long held) {
    long before = 0;
    for (int frame = 1; frame <= 2 * rate; frame++) {
      long now = 1000 * MILLI * frame / rate;
      for (long change : new long[] {at, at + held}) {
        if (before < change && change <= now) {
          playback.press(InputAction.Button.SPACE, change == at, change);
        }
      }
      playback.advanceTo(now);
      before = now;
    }
  }

  /** A recording holds the state of every tick. */
  private byte[] recording(Yard yard, int rate, long held) throws IOException {
    Path file = scratch.resolve("jump.rec");
    try (Playback playback = playing(yard)) {
      playback.run().recordTo(file);
      press(playback, rate, 203 * MILLI, held);
    }
    return Files.readAllBytes(file);
  }

  @ParameterizedTest
  @EnumSource(JumpMode.class)
  void theSamePressGivesTheSameTicksAtEveryFrameRate(JumpMode mode) throws IOException {
    Yard yard = yard("jumpMode", mode);
    for (long millis : new long[] {3, 40, 139, 171, 700}) {
      byte[] smooth = recording(yard, 144, millis * MILLI);
      assertThat(recording(yard, 60, millis * MILLI)).isEqualTo(smooth);
      assertThat(recording(yard, 30, millis * MILLI)).isEqualTo(smooth);
      assertThat(recording(yard, 30, (millis + 12) * MILLI)).isNotEqualTo(smooth);
    }
  }

  private static double airTime(int rate, long at, long held) {
    Yard yard = yard();
    Variable time = yard.variable("air");
    yard.rule(
        "Up",
        null,
        new Jumps(),
        List.of(),
        new SetVariable(
            Ref.to(time), Target.PLAYER, SetVariable.Change.ADD, yard.typed("0 - time")));
    yard.rule(
        "Down",
        null,
        new Lands(),
        List.of(),
        new SetVariable(Ref.to(time), Target.PLAYER, SetVariable.Change.ADD, yard.typed("time")));
    Playback playback = playing(yard);
    press(playback, rate, at, held);
    return Double.parseDouble(playback.game().watched().get(0).value());
  }

  @Test
  void itMakesNoDifferenceWhereBetweenTwoTicksAPressBegins() {
    double middling = airTime(60, 200 * MILLI, 171 * MILLI);
    for (long late = 1; late < 12; late += 2) {
      assertThat(airTime(30, (200 + late) * MILLI, 171 * MILLI)).isCloseTo(middling, within(1e-6));
    }
    assertThat(middling)
        .isStrictlyBetween(airTime(30, 200 * MILLI, MILLI), airTime(30, 200 * MILLI, 700 * MILLI));
  }

  private static Set<String> actions(Yard yard, Enum<?> key) {
    Playback playback = playing(yard);
    playback.press(key, true, 0);
    playback.advanceTo(20 * MILLI);
    return playback.newest().actions();
  }

  @Test
  void spareKeysCrouchAndFromTheSideJumpUnlessTheGameHasAUseForThem() {
    Yard yard = yard();
    Yard side = yard("view", Player.View.SIDE_ON);
    assertThat(
            Stream.of(
                actions(yard, InputAction.Button.CTRL),
                actions(yard, InputAction.Button.C),
                actions(side, InputAction.Button.S),
                actions(side, Arrow.DOWN)))
        .containsOnly(Set.of(InputFrame.CROUCH));
    assertThat(Stream.of(actions(side, InputAction.Button.W), actions(side, Arrow.UP)))
        .containsOnly(Set.of(InputFrame.JUMP));
    assertThat(actions(yard, InputAction.Button.W)).isEmpty();
    InputAction call = yard.declare(new InputAction(Id.random(), "call", InputAction.Button.C));
    assertThat(actions(yard, InputAction.Button.C)).containsExactly(call.id().text());
  }

  @Test
  void fromTheSideTheMouseAimsAndDoesNotSteer() {
    Playback playback = playing(yard("view", Player.View.SIDE_ON));
    playback.controls().point(-250, 400, 0);
    playback.press(InputAction.Button.D, true, 0);
    playback.advanceTo(201 * MILLI);
    assertThat(
            playback
                .game()
                .world()
                .player()
                .pose()
                .position()
                .horizontal()
                .distance(Vec3.RIGHT.times(0.8)))
        .isLessThan(1e-3);
    assertThat(playback.newest().hand().aim().ahead().direction().distance(Vec3.UP))
        .isLessThan(1e-6);
  }

  @Test
  void aRiderLooksNoHigherThanTheLauncherAims() {
    Yard yard = yard("view", Player.View.FOLLOW);
    yard.box(
        "Bolt", Vec3.UP, new Vec3(0.1, 0.1, 1), Yard.with(new Projectile(), "highestAim", 50.0));
    try (Playback playback = playing(yard)) {
      playback.advanceTo(50 * MILLI);
      playback.controls().point(0, 5000, 0);
      Vec3 ahead = playback.newest().head().rotation().turn(Vec3.FORWARD);
      assertThat(Math.toDegrees(Math.asin(ahead.y()))).isCloseTo(50, within(0.1));
    }
  }
}
