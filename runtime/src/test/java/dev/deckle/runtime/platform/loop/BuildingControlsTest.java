package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.mechanic.link.Gorge;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.present.scene.SideView;
import dev.deckle.runtime.replay.Recorder;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Keymap;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.screen.shown.Layer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildingControlsTest {
  /** A picture 20 m wide and 10 m high, round the player's feet. */
  private static final SideView VIEW =
      new SideView(new Pose(new Vec3(0, 10, 10), Quat.NONE), new Vec3(1, 0.5, 0), 0, new Bend());

  @TempDir Path folder;
  private final Yard yard = new Gorge().yard;
  private Playback playback;
  private PadState pad = PadState.AT_REST;
  private long now;

  private void start() {
    start(new Run(yard.project, yard, Start.fresh(yard.level().id(), "en")));
  }

  private void start(Run run) {
    playback =
        new Playback(
            run,
            new Speakers(
                sound -> {
                  throw new AssertionError("Nothing is mixed");
                },
                () -> {}));
    playback.resumeAt(now);
    play(0.1);
  }

  private void play(double seconds) {
    for (int i = 0; i < Simulation.ticks(seconds); i++) {
      playback.controls().pointing().see(VIEW, building().reachesFrom());
      playback.steer(pad, now);
      now += TimedKeys.TICK;
      playback.advanceTo(now);
    }
  }

  private void hold(Enum<?> key, double seconds) {
    playback.press(key, true, now);
    play(seconds);
    playback.press(key, false, now);
    play(0.05);
  }

  private void tap(Enum<?> key) {
    hold(key, 0.05);
  }

  private void hover(double x, double y) {
    playback.controls().hover(0.5 + x / 20, 0.5 - (y - 10) / 10);
  }

  private void rest(double x, double y) {
    hover(x, y);
    play(0.02);
  }

  private Building building() {
    return playback.game().world().building();
  }

  private Cursor cursor() {
    return playback.newest().cursor();
  }

  private List<String> placed() {
    return building().placed().stream().map(each -> each.source().name()).toList();
  }

  private List<String> words() {
    return Layer.texts(playback.layers());
  }

  @Test
  void aClickPlacesWhereTheMouseWasThoughItHasMovedOnAndARightClickTakesBack() {
    start();
    hover(1.6, 9.75);
    playback.controls().point(0, 0, 1);
    playback.press(InputAction.Button.SHIFT, true, now);
    playback.controls().point(0, 0, 1);
    assertThat(cursor().degrees()).isEqualTo(16);
    playback.press(InputAction.Button.LEFT_MOUSE, true, now);
    hover(4, 12);
    tap(InputAction.Button.LEFT_MOUSE);
    Perch perch = building().site().perchOf(building().placed().get(0).id());
    assertThat(new Vec3(perch.x(), perch.y(), 0).distance(new Vec3(1.6, 9.75, 0))).isLessThan(0.02);
    assertThat(perch.degrees()).isCloseTo(16, within(2.0));
    assertThat(cursor().point().distance(new Vec3(4, 12, 0))).isLessThan(1e-6);
    rest(1.6, 9.75);
    assertThat(words()).contains("Right mouse button", "Take back");
    tap(InputAction.Button.RIGHT_MOUSE);
    assertThat(placed()).isEmpty();
  }

  @Test
  void keysAloneChooseAimTurnToAnyAnglePlaceAndTakeBack() {
    start();
    tap(InputAction.Button.X);
    hold(InputAction.Button.K, 0.43);
    hold(InputAction.Button.L, 0.2);
    hold(InputAction.Button.U, 0.55);
    assertThat(cursor().degrees()).isStrictlyBetween(1.0, 14.0);
    tap(InputAction.Button.O);
    assertThat(cursor().degrees()).isZero();
    playback.press(InputAction.Button.SHIFT, true, now);
    tap(InputAction.Button.O);
    assertThat(cursor().degrees()).isEqualTo(-1);
    tap(InputAction.Button.E);
    assertThat(placed()).containsExactly("Cat 1");
    tap(InputAction.Button.F);
    assertThat(placed()).isEmpty();
  }

  @Test
  void aGamepadDoesTheSameAndItsCrossChoosesWithoutWalking() {
    start();
    tap(PadButton.LEFT);
    pad = new PadState(Set.of(), false, Vec3.ZERO, new Vec3(0.3, -0.95, 0));
    play(0.13);
    pad = PadState.AT_REST;
    tap(PadButton.RB);
    assertThat(words()).contains("Right stick", "RT", "LB / RB");
    assertThat(cursor().degrees()).isEqualTo(-15);
    tap(PadButton.RT);
    assertThat(placed()).containsExactly("Cat 3");
    assertThat(playback.game().world().player().pose().position().x()).isZero();
    tap(PadButton.LT);
    assertThat(placed()).isEmpty();
  }

  @Test
  void aTrackedHandPointsAtTheLevelAndItsThumbTurns() {
    start();
    playback.wear((left, strength, seconds) -> {});
    playback.controls().rig().orElseThrow().seeFrom(VIEW.eye());
    Pose head = new Pose(Vec3.UP.times(1.6), Quat.NONE);
    Pose aim = new Pose(head.position(), Quat.facing(new Vec3(1.6, -0.25, -10)));
    for (Tracking.Wand wand :
        List.of(
            new Tracking.Wand(true, aim, aim, false, false, false, Vec3.RIGHT, true),
            new Tracking.Wand(true, aim, aim, false, false, false, Vec3.ZERO, false),
            new Tracking.Wand(true, aim, aim, true, false, false, Vec3.ZERO, false))) {
      playback.steer(new Tracking(true, head, Tracking.Wand.LOST, wand), now);
      play(0.05);
    }
    Perch perch = building().site().perchOf(building().placed().get(0).id());
    assertThat(perch.x()).isCloseTo(1.6, within(0.02));
    assertThat(perch.degrees()).isCloseTo(-15, within(2.0));
  }

  @Test
  void walkingPutsTheGhostAwayAndThePressThatBringsItBackPlacesNothing() {
    start();
    hover(1.6, 9.75);
    hold(InputAction.Button.A, 0.7);
    hold(InputAction.Button.D, 0.7);
    assertThat(cursor().shown()).isFalse();
    tap(InputAction.Button.LEFT_MOUSE);
    assertThat(placed()).isEmpty();
    tap(InputAction.Button.LEFT_MOUSE);
    assertThat(placed()).hasSize(1);
  }

  @Test
  void theHandTakesWhatTheCursorIsOnAndNotWhatIsMerelyOnTheWay() {
    yard.box(
        "Crate",
        new Vec3(-0.9, 10.25, 0),
        Vec3.ONE.times(0.5),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
        new Holdable());
    start();
    rest(-1.35, 9.6);
    assertThat(playback.game().touch()).isEmpty();
    rest(-0.9, 10.25);
    playback.press(InputAction.Button.LEFT_MOUSE, true, now);
    rest(-0.9, 10.25);
    rest(-0.9, 11.5);
    play(0.5);
    assertThat(playback.game().touch().orElseThrow().entity().middle().y()).isGreaterThan(11);
  }

  @Test
  void eachPromptStopsOnceItIsLearned() {
    start();
    for (int i = 0; i < 3; i++) {
      rest(1.5 + i, 9.75);
      assertThat(words()).contains("Left mouse button", "Place", "Wheel", "Turn");
      tap(InputAction.Button.LEFT_MOUSE);
    }
    rest(4.5, 9.75);
    assertThat(words()).contains("Turn").doesNotContain("Place");
  }

  @Test
  void aGamesOwnInputKeepsItsKeyAndOnlyAGameWithAPartyHasTheseControls() {
    yard.declare(Yard.with(new InputAction(), "button", InputAction.Button.E));
    assertThat(Keymap.of(PlayerSettings.NONE, yard.project).on(Keymap.Device.KEYS))
        .containsEntry(Control.PLACE, InputAction.Button.V);
    assertThat(Keymap.of(PlayerSettings.NONE, new Yard().project).on(Keymap.Device.KEYS))
        .doesNotContainKey(Control.PLACE);
  }

  @Test
  void aRecordingOfBuildingRepeats() {
    Path file = folder.resolve("run");
    Start start = Start.fresh(yard.level().id(), "en");
    start();
    Game copy = new Game(yard.project, yard, start);
    try (Recorder recorder = new Recorder(file, yard.project, start, copy)) {
      hover(1.4, 9.7);
      playback.controls().point(0, 0, 1);
      for (int tick = 0; tick < 30; tick++) {
        InputFrame frame =
            tick == 10 ? playback.newest().alsoHolding(InputFrame.PLACE) : playback.newest();
        recorder.beforeTick(frame);
        copy.step(frame);
      }
    }
    try (Replay replay = new Replay(file, yard.project)) {
      Game again = new Game(yard.project, yard, replay.start());
      for (var input = replay.next(again); input.isPresent(); input = replay.next(again)) {
        again.step(input.get());
      }
      assertThat(again.world().building().placed()).hasSize(1);
      assertThat(replay.isFaithful()).isTrue();
    }
  }
}
