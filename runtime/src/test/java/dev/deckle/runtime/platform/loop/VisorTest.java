package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Spatial;
import com.jme3.system.NullRenderer;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.Tracking;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Signs;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Points two controllers at panels and signs, which are laid out and painted as for a headset. */
class VisorTest {
  private static final Pose HEAD = Pose.ORIGIN.movedBy(new Vec3(0.4, 1.6, 0.3));

  @TempDir Path folder;
  private final Yard yard = new Yard();
  private final Materials materials = new Materials(new DesktopAssetManager(true));
  private final Visor visor = new Visor(materials);
  private final Signs signs = new Signs(new DrawnSpace("level"), materials);
  private final Renderer renderer = new NullRenderer();

  /** In the room, the right one first. Both begin by pointing at the floor. */
  private final Vec3[] targets = {Vec3.ZERO, Vec3.ZERO};

  private final boolean[] triggers = new boolean[2];
  private Pose head = HEAD;
  private Pose seenFrom;
  private Vec3 thumb = Vec3.ZERO;
  private Playback playback;
  private Supplies supplies;
  private long now;

  private void wear() throws IOException {
    supplies = yard.project.supplies(yard.saveTo(folder).models(), "en");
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
    frames();
  }

  private void frames() {
    for (int i = 0; i < 3; i++) {
      playback.steer(new Tracking(true, head, wand(1), wand(0)), now);
      now += TimedKeys.TICK;
      playback.advanceTo(now);
      seenFrom = visor.wear(renderer, playback, rig(), playback.layers(), supplies);
      signs.show(renderer, playback.game(), supplies, 1, seenFrom.position());
      Display.point(playback, visor.menus(), signs);
    }
  }

  private Rig rig() {
    return playback.controls().rig().orElseThrow();
  }

  private Tracking.Wand wand(int hand) {
    Vec3 at = head.position().plus(new Vec3(0.2 - 0.4 * hand, -0.4, -0.2));
    Pose pose = new Pose(at, Quat.facing(targets[hand].minus(at)));
    return new Tracking.Wand(
        true, pose, pose, triggers[hand], false, false, thumb, hand == 0 && thumb.length() > 0);
  }

  private void pull(int hand, boolean down) {
    triggers[hand] = down;
    frames();
  }

  private void click(int hand) {
    pull(hand, true);
    pull(hand, false);
  }

  private Placed widget(String words) {
    return visor.menus().orElseThrow().layouts().get(0).placed().stream()
        .filter(each -> each.shown().text().equals(words))
        .findFirst()
        .orElseThrow();
  }

  /** A menu is 2 m wide, and hangs 1.6 m before where the head was when it opened. */
  private void pointAt(int hand, double x, double y) {
    targets[hand] = HEAD.toWorld(new Vec3((x - 640) / 640, (360 - y) / 640, -1.6));
    frames();
  }

  private void choose(int hand, String words) {
    pointAt(hand, widget(words).box().middleX(), widget(words).box().middleY());
    click(hand);
  }

  private List<String> promptsAt(int hand) {
    return Layer.texts(playback.promptsAt(hand).stream().toList());
  }

  @Test
  void eitherHandWorksAMenuThatStaysWhereItOpenedAndPullsItsListAlong() throws IOException {
    wear();
    playback.pause();
    frames();
    head = new Pose(HEAD.position().plus(new Vec3(0.3, -0.1, 0)), Quat.around(Vec3.UP, 35));
    choose(0, "Settings");
    choose(1, "VR");
    assertThat(Layer.texts(playback.layers()))
        .containsSubsequence("Teleport", "Right thumb ↑", "Pause", "Right menu");

    double before = widget("Right menu").box().y();
    pointAt(1, 500, 500);
    pull(1, true);
    pointAt(1, 500, 300);
    assertThat(before - widget("Right menu").box().y()).isCloseTo(200, within(1.0));
    pointAt(1, 500, 550);
    pull(1, false);

    choose(0, "Recentre");
    assertThat(rig().fromCentre().position().length()).isZero();
  }

  @Test
  void onlyTheHandThatPointsAtASignClicksIt() throws IOException {
    Screen sign =
        yard.put(
            Yard.with(
                Widgets.hud(
                    Widgets.button("Win", new Win()).with("framing", new Framing().filling())),
                "fromTheStart",
                false));
    yard.add("Sign", new Vec3(0, 1.6, -1.5), Yard.with(new Signboard(), "screen", Ref.to(sign)));
    wear();
    targets[1] = HEAD.position().plus(Vec3.FORWARD.times(1.5));
    frames();
    click(0);
    assertThat(playback.game().outcome()).isEmpty();
    click(1);
    assertThat(playback.game().outcome()).contains(LevelEnds.Outcome.WON);
  }

  @Test
  void eachHandHasItsOwnPromptsWhichNameTheControllers() throws IOException {
    yard.box(
        "Apple",
        new Vec3(-0.2, 1.2, -0.3),
        Vec3.ONE.times(0.15),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
        new Holdable());
    yard.box("Scissors", new Vec3(1.2, 1.2, -0.25), Vec3.ONE.times(0.1), new Scissors());
    wear();
    assertThat(promptsAt(0)).startsWith("Right thumb ↑", "Teleport");
    assertThat(promptsAt(1)).containsExactly("Grip", "Hold to pick up");
    assertThat(playback.layers()).isEmpty();

    head = HEAD.movedBy(Vec3.RIGHT);
    frames();
    assertThat(promptsAt(0)).as("beside the scissors").containsExactly("Grip", "Hold to pick up");

    playback.run().choose(playback.run().settings().with(Setting.LEFT_HANDED, true));
    frames();
    assertThat(promptsAt(0)).startsWith("Left thumb ↑", "Teleport");
  }

  @Test
  void aSnapTurnTakesTheHudAlong() throws IOException {
    yard.put(Widgets.hud(Widgets.button("Score")));
    wear();
    Vec3 before = seenFrom.toLocal(drawnPanels().get(0));
    Vec3 ahead = seenFrom.ahead().direction();
    thumb = Vec3.RIGHT;
    frames();
    assertThat(seenFrom.ahead().direction().dot(ahead))
        .isCloseTo(Math.cos(Math.toRadians(30)), within(1e-6));
    assertThat(seenFrom.toLocal(drawnPanels().get(0)).distance(before)).isLessThan(1e-4);
  }

  private List<Vec3> drawnPanels() {
    return visor.node().getChildren().stream()
        .filter(
            part ->
                part.getName().equals("panel")
                    && part.getLocalCullHint() != Spatial.CullHint.Always)
        .map(part -> Jme.vec3(part.getLocalTranslation()))
        .toList();
  }
}
