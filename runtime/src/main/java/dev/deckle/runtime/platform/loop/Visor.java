package dev.deckle.runtime.platform.loop;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Screens;
import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Panel;
import dev.deckle.runtime.present.worn.ArcTrail;
import dev.deckle.runtime.present.worn.Beam;
import dev.deckle.runtime.present.worn.Comfort;
import dev.deckle.runtime.present.worn.Glove;
import dev.deckle.runtime.present.worn.Panels;
import dev.deckle.runtime.present.worn.SteadyView;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Prompts;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Shown;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps all that is drawn for a tracked player up to date: their hands, panels, pointer and arc.
 */
final class Visor {
  /** In seconds. After a longer frame a blink would be over before it was seen. */
  private static final double LONGEST_FRAME = 0.1;

  /**
   * In metres: a hand's prompts are this wide for each metre from the eyes, and this far above it.
   */
  private static final double PROMPT_WIDTH = 0.75;

  private static final double PROMPT_LIFT = 0.07;

  /** It is drawn after the level and its outlines, in the order of its children. */
  private final DrawnSpace node = new DrawnSpace("visor");

  private final SteadyView steady = new SteadyView();
  private final Comfort comfort = new Comfort();
  private final ArcTrail arc;
  private final Panels panels;
  private final Glove left;
  private final Glove right;
  private final List<Panel> prompts;
  private final Beam beam;
  private long moment = System.nanoTime();
  private int recentres;

  Visor(Materials materials) {
    node.setQueueBucket(RenderQueue.Bucket.Translucent);
    arc = new ArcTrail(node, materials);
    panels = new Panels(node, materials);
    left = new Glove(node, materials, true);
    right = new Glove(node, materials, false);
    prompts =
        Stream.generate(
                () ->
                    new Panel(
                        node, materials, 2 * Prompts.AT_HAND_WIDTH, 2 * Prompts.AT_HAND_HEIGHT))
            .limit(Hands.COUNT)
            .toList();
    beam = new Beam(node, materials);
  }

  Node node() {
    return node;
  }

  /** The picture of the menus that are open. */
  Optional<ScreenPicture> menus() {
    return panels.menuFace().map(face -> panels.menuPicture());
  }

  /** For a player in a headset. Returns their head, in the world. */
  Pose wear(Renderer renderer, Playback playback, Rig rig, List<Layer> layers, Supplies supplies) {
    Game game = playback.game();
    World world = game.world();
    PlayerSettings settings = playback.run().settings();
    double seconds = lap();
    Pose head =
        steady.follow(
            game,
            playback.share(),
            rig.room(),
            rig.fromCentre(),
            settings.isOn(Setting.SMOOTH_MOVEMENT));
    node.follow(head.position());
    Pose room = head.toWorld(rig.head().toLocal(Pose.ORIGIN));
    boolean stopped = playback.run().menus().isOpen();
    boolean embodied =
        game.camera().isEmpty() && world.presence().view() == Player.View.FIRST_PERSON;
    comfort.follow(
        steady.cuts(),
        stopped ? 0 : steady.speed(),
        embodied ? world.presence().roaming().darkness() : 0,
        settings.share(Setting.VIGNETTE),
        seconds);
    if (rig.room().recentres() != recentres) {
      recentres = rig.room().recentres();
      panels.recentre();
    }
    panels.setTextSize(settings.textSize());
    panels.show(renderer, layers, supplies, room, rig.head(), comfort, seconds);
    playback.controls().wandPointer().see(panels.menuFace().orElse(null));
    boolean inMenu = panels.menuFace().isPresent();
    arc.show(inMenu ? null : world.presence().roaming().arc().orElse(null));
    // A rule's camera may have turned the room beyond what the rig knows of.
    Pose shoulders = new Pose(head.position(), room.rotation().times(rig.turn().inverse()));
    rig.seeFrom(shoulders);
    for (int number = 0; number < Hands.COUNT; number++) {
      Hand hand = rig.hand(number);
      Pose pose = shoulders.toWorld(hand.pose());
      Glove glove = rig.isLeft(number) ? left : right;
      boolean seen = rig.wand(number).seen();
      showGlove(glove, world, number, hand, pose, seconds);
      if (!seen
          && world.tools().inHand(number).isEmpty()
          && world.hands().using(number).isEmpty()) {
        glove.hide();
      }
      prompts
          .get(number)
          .show(
              renderer,
              seen && !inMenu ? playback.promptsAt(number).stream().toList() : List.of(),
              supplies,
              above(pose.position(), rig.isLeft(number), head, settings.textSize()));
    }
    showBeam(playback, rig, shoulders, embodied);
    return head;
  }

  /**
   * For someone at a screen, who sees only the hands and the arc of a playthrough or a recording
   * that has them.
   */
  void watch(Playback playback, InputFrame input) {
    node.getChildren().forEach(part -> part.setCullHint(Spatial.CullHint.Always));
    if (input.hand().tracked()) {
      World world = playback.game().world();
      Vec3 eyes = world.presence().eyesAt(playback.share(), input.room());
      double seconds = lap();
      node.follow(eyes);
      arc.show(world.presence().roaming().arc().orElse(null));
      showGlove(right, world, 0, input.hand(), input.hand().pose().movedBy(eyes), seconds);
      showGlove(left, world, 1, input.otherHand(), input.otherHand().pose().movedBy(eyes), seconds);
      if (!input.otherHand().tracked()) {
        left.hide();
      }
    }
  }

  private static void showGlove(
      Glove glove, World world, int number, Hand hand, Pose pose, double seconds) {
    Entity tool = world.tools().inHand(number).orElse(null);
    Colour paint =
        tool != null && tool.source().has(Brush.class)
            ? world.paintwork().loadOf(tool).colourOf(tool.settings(Brush.class))
            : null;
    glove.show(pose, hand.trigger(), hand.grip() || tool != null, paint, seconds);
  }

  private void showBeam(Playback playback, Rig rig, Pose shoulders, boolean embodied) {
    Screens screens = playback.game().screens();
    WandPointer pointer = playback.controls().wandPointer();
    Sign.Aim sign =
        screens
            .aim()
            .filter(
                aim ->
                    screens
                        .shown(aim.sign(), playback.game().texts())
                        .all()
                        .anyMatch(Shown::isUsable))
            .orElse(null);
    if (panels.menuFace().isPresent() && rig.wand(pointer.hand()).seen()) {
      beam.show(
          shoulders.toWorld(rig.hand(pointer.hand()).aim()).ahead(),
          pointer.met(rig).map(Vec3::z).orElse(null));
    } else if (sign != null && embodied && panels.menuFace().isEmpty()) {
      Vec3 from = shoulders.toWorld(rig.hand(screens.aimingHand()).aim().position());
      Vec3 way = sign.sign().faceAt(playback.share()).at(sign.across(), sign.down()).minus(from);
      beam.show(new Ray(from, way.unit()), way.length());
    } else if (rig.wand(0).seen()
        && (playback.pointsAtLevel() || playback.game().world().tools().inHand(0).isPresent())) {
      Vec3 from = shoulders.toWorld(rig.hand(0).aim().position());
      Vec3 way = rig.pointedAt().orElse(from).minus(from);
      beam.show(way.length() > 0 ? new Ray(from, way.unit()) : null, way.length());
    } else {
      beam.show(null, null);
    }
  }

  /**
   * It is as large to the eye wherever the hand is, and keeps to that hand's side, clear of the
   * captions.
   */
  private static Signboard.Face above(Vec3 hand, boolean left, Pose head, double textSize) {
    double width = PROMPT_WIDTH * textSize * Math.max(0.3, hand.distance(head.position()));
    double height = width * Prompts.AT_HAND_HEIGHT / Prompts.AT_HAND_WIDTH;
    Pose facing = new Pose(hand, Quat.facing(head.ahead().direction()));
    Vec3 middle = new Vec3((left ? -width : width) / 4, PROMPT_LIFT + height / 2, 0);
    return new Signboard.Face(facing.toWorld(Pose.ORIGIN.movedBy(middle)), width, height);
  }

  /** The seconds since the last frame. */
  private double lap() {
    long last = moment;
    moment = System.nanoTime();
    return Math.min(LONGEST_FRAME, (moment - last) / 1e9);
  }
}
