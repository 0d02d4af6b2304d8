package dev.deckle.runtime.platform.vr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.app.PlayerMain;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Scripted controllers play the real player through OpenVR. Its recording is then played again
 * here, to see what they did.
 */
@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class ControllersTest {
  private static final String LEFT = "/user/hand/left";
  private static final String RIGHT = "/user/hand/right";
  private static final String TRIGGER = "/input/trigger/click";
  private static final Pose HEAD = Pose.ORIGIN.movedBy(Vec3.UP.times(1.6));
  private static final Pose AT_EASE = Pose.ORIGIN.movedBy(new Vec3(0.2, 1.1, -0.2));

  /** From the hip at the middle of a menu, which hangs 1.6 m before the eyes. */
  private static final Pose POINTING =
      new Pose(new Vec3(-0.3, 1.1, -0.2), Quat.facing(new Vec3(0.3, 0.5, -1.4)));

  private static final Vec3 TOOL = new Vec3(0.02, 0.02, 0.2);

  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private StandInRuntime headset;
  private Run replayed;
  private final List<SimEvent> events = new ArrayList<>();

  @Test
  void viveWandsUseAMenuTeleportCutDrawGlueAndOpenADrawer() throws Exception {
    Vec3 landing = landing();
    assertThat(landing.z()).isLessThan(-2);
    Vec3 shears = new Vec3(0.5, 1.2, -0.2);
    Vec3 brush = new Vec3(-0.5, 1.2, -0.2);
    Vec3 bottle = new Vec3(-0.5, 1.5, -0.2);
    Vec3 stick = new Vec3(0.4, 1.4, -0.6);
    Vec3 chest = new Vec3(0, 0.9, -0.8);
    yard.box("Scissors", landing.plus(shears), TOOL, new Scissors());
    yard.box("Brush", landing.plus(brush), TOOL, new Brush());
    yard.box("Glue", landing.plus(bottle), TOOL, new Glue());
    SceneObject cut =
        yard.box(
            "Stick", landing.plus(stick), new Vec3(0.2, 0.05, 0.05), new Body(), new Cuttable());
    SceneObject slate =
        yard.box(
            "Slate", landing.plus(new Vec3(-0.3, 1.4, -0.75)), new Vec3(0.6, 0.6, 0.1), new Body());
    SceneObject drawer =
        yard.box("Drawer", landing.plus(chest), new Vec3(0.3, 0.1, 0.3), new Body(), new Slider());
    Screen menu = Widgets.menu();
    // It is not the first, so only a pointer can have pressed it.
    yard.put(
        Yard.with(
            menu,
            "widgets",
            List.of(
                Widgets.stack(
                    Stacking.Way.COLUMN,
                    Widgets.button("Above"),
                    Widgets.button("Begin", new HideScreen(Ref.to(menu))),
                    Widgets.button("Below")))));

    headset =
        new StandInRuntime(scratch, "vive_controller")
            .pose("/user/head", HEAD)
            .hand(RIGHT, AT_EASE)
            .rest(4);
    headset.hand(LEFT, POINTING).rest(2).press(LEFT + TRIGGER, 3);
    headset
        .set(RIGHT + "/input/trackpad/position", 0, 0.9)
        .press(RIGHT + "/input/trackpad/click", 4);
    take(RIGHT, shears)
        .hand(RIGHT, at(stick, 0.13))
        .rest(3)
        .press(RIGHT + TRIGGER, 4)
        .hand(RIGHT, AT_EASE);
    take(LEFT, brush);
    for (int step = 0; step < 5; step++) {
      headset.hand(LEFT, at(new Vec3(-0.5 + 0.05 * step, 1.3, -0.7), 0.11)).rest(1);
    }
    headset.hand(LEFT, at(brush, 0)).rest(8).unset(LEFT + "/input/grip/click").rest(2);
    take(LEFT, bottle)
        .hand(LEFT, at(new Vec3(-0.3, 1.5, -0.7), 0.11))
        .rest(3)
        .hand(LEFT, at(bottle, 0));
    headset.unset(RIGHT + "/input/grip/click").rest(2);
    take(RIGHT, chest.plus(Vec3.BACK.times(0.16))).hand(RIGHT, at(chest, 0.46)).rest(30);
    play();

    World world = replayed.game().world();
    assertThat(replayed.game().screens().menu()).isEmpty();
    assertThat(world.player().pose().position().distance(landing)).isLessThan(0.02);
    assertThat(world.piecesOf(cut.id())).hasSize(2);
    Entity painted = world.inPlay(slate.id()).orElseThrow();
    assertThat(world.paintwork().linesOn(painted))
        .singleElement()
        .satisfies(
            line ->
                assertThat(line.get(0).distance(line.get(line.size() - 1)))
                    .isCloseTo(0.2, within(0.04)));
    assertThat(world.dabs().all())
        .filteredOn(dab -> dab.state() == Dab.State.WET)
        .extracting(Dab::on)
        .containsExactly(painted);
    assertThat(world.inPlay(drawer.id()).orElseThrow().middle().z() - landing.plus(chest).z())
        .isCloseTo(0.3, within(0.05));
    assertThat(headset.log())
        .contains("vibrated " + LEFT, "vibrated " + RIGHT)
        .endsWith("shut down");
  }

  @Test
  void indexControllersKeepHoldThroughEveryLossAndTheDashboardPauses() throws Exception {
    Vec3 shelf = new Vec3(-0.2, 1.2, -0.4);
    SceneObject cup = yard.box("Cup", shelf, Vec3.ONE.times(0.1), new Body(), new Holdable());
    String grip = LEFT + "/input/grip/grab";
    headset =
        new StandInRuntime(scratch, "knuckles")
            .pose("/user/head", HEAD)
            .hand(RIGHT, AT_EASE)
            .hand(LEFT, at(shelf, 0))
            .rest(3)
            .set(grip)
            .rest(3);
    headset.unset(LEFT + "/pose/handgrip").rest(3).hand(LEFT, at(shelf, 0)).rest(2);
    headset.set("off" + LEFT).rest(3).unset("off" + LEFT).rest(2);
    headset.unset("/user/head").rest(3).pose("/user/head", HEAD).rest(2);
    Vec3 shift = Vec3.RIGHT;
    headset
        .event(StandInRuntime.ROOM_MOVED)
        .rest(1)
        .pose("/user/head", HEAD.movedBy(shift))
        .hand(LEFT, at(shelf.plus(shift), 0))
        .rest(3);
    int beforeDashboard = headset.frames();
    headset
        .event(StandInRuntime.DASHBOARD_OPENS)
        .rest(2)
        .unset(grip)
        .rest(10)
        .set(grip)
        .event(StandInRuntime.DASHBOARD_CLOSES)
        .rest(10);
    int paused = headset.frames() - beforeDashboard;
    headset.press(RIGHT + "/input/b/click", 2);
    headset
        .set(RIGHT + "/input/thumbstick/position", -0.9, 0)
        .rest(2)
        .set(RIGHT + "/input/thumbstick/position", -0.6, 0)
        .rest(2)
        .set(RIGHT + "/input/thumbstick/position", -0.9, 0)
        .rest(6);

    assertThat(headset.frames() - play()).isCloseTo(paused, within(3));
    World world = replayed.game().world();
    assertThat(world.hands().hold(world.inPlay(cup.id()).orElseThrow())).isTrue();
    assertThat(Lists.ofType(events, SimEvent.Happened.class))
        .filteredOn(event -> event.subject() != null && event.subject().id().equals(cup.id()))
        .hasSize(1);
    assertThat(world.player().pose().position().length()).isLessThan(0.02);
    assertThat(replayed.newest().room().turned())
        .as("one snap turn, for a stick that wavers")
        .isEqualTo(30);
  }

  private static Pose at(Vec3 point, double back) {
    return Pose.ORIGIN.movedBy(point.plus(Vec3.BACK.times(back)));
  }

  private StandInRuntime take(String hand, Vec3 point) {
    return headset.hand(hand, at(point, 0)).rest(2).set(hand + "/input/grip/click").rest(2);
  }

  /** Where a teleport from the hand at ease ends, so that the things can be put round it. */
  private Vec3 landing() {
    try (Playback playback =
        new Playback(
            new Run(yard.project, yard, Start.fresh(yard.level().id(), "en")),
            new Speakers(sound -> null, () -> {}))) {
      playback.wear((left, strength, seconds) -> {});
      for (int tick = 0; tick < 12; tick++) {
        playback.steer(
            new Tracking(
                true,
                HEAD,
                Tracking.Wand.LOST,
                new Tracking.Wand(
                    true, AT_EASE, AT_EASE, false, false, false, Vec3.UP, tick / 4 == 1)),
            System.nanoTime());
        playback.tick();
      }
      return playback.game().world().player().pose().position();
    }
  }

  /** Returns how many ticks the game ran for. */
  private int play() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Path recording = scratch.resolve("recording");
    headset.run(
        headset.command(
            PlayerMain.class,
            folder.root(),
            "--vr",
            "--size=64x64",
            "--frames",
            headset.frames(),
            "--record",
            recording));
    try (Replay replay = new Replay(recording, folder.saved())) {
      replayed = Run.repeating(folder.saved(), folder.models(), replay);
      int ticks = 0;
      for (var tick = replayed.tick(replayed::newest);
          tick.isPresent();
          tick = replayed.tick(replayed::newest)) {
        events.addAll(tick.get());
        ticks++;
      }
      assertThat(replay.isFaithful()).as(replay.account()).isTrue();
      return ticks;
    }
  }
}
