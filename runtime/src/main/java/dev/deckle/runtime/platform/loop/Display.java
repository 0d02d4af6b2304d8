package dev.deckle.runtime.platform.loop;

import com.jme3.app.LegacyApplication;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.post.SightFilter;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.runtime.present.screen.BrushRing;
import dev.deckle.runtime.present.screen.Callout;
import dev.deckle.runtime.present.screen.Overlay;
import dev.deckle.runtime.present.screen.ReticleHand;
import dev.deckle.runtime.present.screen.Signs;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Spectacle;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.reticle.Gesture;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.vision.Sight;
import dev.deckle.shared.vision.Vision;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a game, and what lies over it, into an engine's two view ports. It outlasts any one game.
 */
public final class Display {
  /** Where the hand is drawn while a tool has the reticle, as shares of the picture's height. */
  private static final Vec3 BESIDE_BLADE = new Vec3(0.06, -0.03, 0);

  private final LegacyApplication engine;
  private final ReticleHand hand;
  private final Artwork pictures;
  private final Scenery scenery;
  private final Overlay overlay;
  private final Callout remark;
  private final Materials materials;
  private final SightFilter sight;
  private List<View> views;
  private ToPlayer.SimulateSight simulated = new ToPlayer.SimulateSight(null, false);
  private @Nullable Visor visor;
  private Project worn;

  public Display(LegacyApplication engine, Game first, Artwork pictures) {
    this.engine = engine;
    this.pictures = pictures;
    worn = first.dubbed();
    materials = new Materials(engine.getAssetManager());
    sight = new SightFilter(materials);
    views = List.of(new View(engine.getViewPort()));
    scenery = new Scenery(materials, new Wardrobe(worn, pictures), views);
    hand = new ReticleHand(materials, engine.getGuiViewPort());
    overlay = new Overlay(materials, engine.getGuiViewPort());
    remark = new Callout(materials, engine.getGuiViewPort());
  }

  /**
   * Draws the world into these from now on. Each is given the head, and an eye adds its own offset.
   */
  public void showIn(List<View> views) {
    this.views = List.copyOf(views);
    scenery.showIn(views);
  }

  /** Shows a designer what another eye would see, from the next picture on. */
  public void simulate(ToPlayer.SimulateSight eye) {
    simulated = eye;
  }

  /** While a rig is worn, nothing is laid flat over the views. */
  @SuppressWarnings(
      "ReferenceEquality") // A game only has another project after a live edit, or in another
  // language.
  public void draw(Playback playback, List<Layer> layers) {
    Game game = playback.game();
    if (worn != game.dubbed()) {
      worn = game.dubbed();
      scenery.dress(new Wardrobe(worn, pictures));
    }
    scenery.follow(playback.run().settings(), game.project());
    InputFrame input = playback.newest();
    Supplies supplies = game.project().supplies(pictures, game.texts().language().tag());
    List<Layer> all = Stream.concat(layers.stream(), playback.run().notices().stream()).toList();
    Rig rig = playback.controls().rig().orElse(null);
    if (rig != null) {
      Pose head = visor().wear(engine.getRenderer(), playback, rig, all, supplies);
      playback.listenFrom(head);
      hand.hide();
      overlay.hide();
      scenery.prepare(engine.getRenderManager(), game, playback.share(), input, supplies, head);
      showBuilding(playback, supplies);
      render(playback.run().settings());
      point(playback, visor().menus(), scenery.signs());
      return;
    }
    if (visor != null || input.hand().tracked()) {
      visor().watch(playback, input);
    }
    scenery.prepare(engine.getRenderManager(), game, playback.share(), input, supplies, null);
    showBuilding(playback, supplies);
    Vec3 blade =
        game.world().inHand().filter(tool -> tool.source().has(Scissors.class)).isPresent()
            ? input.head().rotation().inverse().turn(input.hand().aim().rotation().turn(Vec3.UP))
            : Vec3.ZERO;
    boolean aims =
        !input.hand().tracked()
            && game.camera().isEmpty()
            && game.viewer().isEmpty()
            && hasReticle(game.world());
    boolean dotGivesWay = showHand(playback, aims);
    Spectacle spectacle = game.world().spectacle();
    /* A shake stands still with the game, and would leave the pause menu askew. */
    overlay.shift(
        playback.run().menus().isOpen()
            ? Vec3.ZERO
            : Tremor.ofHud(spectacle.tremors(), spectacle.timeAt(playback.share()))
                .times(playback.run().settings().share(Setting.SHAKE)));
    overlay.picture().setTextSize(playback.run().settings().textSize());
    overlay.setRing(
        BrushRing.of(game.world(), engine.getCamera(), scenery.sideView().eye().position())
            .orElse(null));
    overlay.show(
        engine.getRenderer(),
        all,
        supplies,
        aims && !dotGivesWay ? blade : null,
        Math.max(1, engine.getCamera().getWidth()),
        Math.max(1, engine.getCamera().getHeight()));
    render(playback.run().settings());
    point(playback, Optional.of(overlay.picture()), scenery.signs());
  }

  private void showBuilding(Playback playback, Supplies supplies) {
    Game game = playback.game();
    Entity player = game.world().player();
    playback
        .controls()
        .pointing()
        .see(
            scenery.sideView(),
            player
                .poseAt(playback.share())
                .position()
                .plus(Vec3.UP.times(player.settings(Player.class).height() / 2)));
    boolean builds = !playback.isInMenu() && game.outcome().isEmpty();
    Camera camera = engine.getCamera();
    scenery
        .showBuilding(
            engine.getRenderer(),
            game,
            playback.share(),
            builds ? playback.newest().cursor() : Cursor.NONE,
            supplies,
            playback.controls().rig().isPresent())
        .ifPresentOrElse(
            words ->
                remark.show(
                    engine.getRenderer(),
                    words.shown(),
                    supplies,
                    Jme.vec3(camera.getScreenCoordinates(scenery.drawn(words.at()))),
                    camera,
                    playback.run().settings().textSize()),
            remark::hide);
  }

  private void render(PlayerSettings settings) {
    engine.getRenderManager().render(0, true);
    Sight own = settings.sight();
    Vision kind = simulated.kind();
    sight.use(
        kind == null
            ? own
            : (simulated.corrected() ? own.correctedFor(kind, 1) : own).seenWith(kind));
    views.forEach(view -> sight.apply(engine.getRenderManager(), view.port()));
  }

  /** It is only made for a tracked player. */
  private Visor visor() {
    if (visor == null) {
      visor = new Visor(materials);
      scenery.add(visor.node());
    }
    return visor;
  }

  /**
   * It is on the handle of what is slid or turned, and otherwise where the player aims. Says
   * whether it takes the reticle's place.
   */
  private boolean showHand(Playback playback, boolean aims) {
    Game game = playback.game();
    Touch touch = game.touch().orElse(null);
    hand.hide();
    if (touch == null
        || playback.newest().hand().tracked()
        || playback.run().menus().isOpen()
        || game.viewer().isPresent()) {
      return false;
    }
    if (playback.controls().isInspecting()
        || (touch.using() && touch.manner() == Interactive.Manner.READ)) {
      return true;
    }
    Gesture gesture =
        new Gesture(
            game.project().handStyle(touch.manner()),
            touch.isLocked(game.world())
                ? Gesture.Moment.LOCKED
                : touch.using() ? Gesture.Moment.DURING : Gesture.Moment.BEFORE);
    Camera camera = engine.getCamera();
    /* The hand found its point before the tick moved anything. */
    Entity entity = touch.entity();
    Vector3f point =
        scenery.drawn(
            entity.poseAt(playback.share()).toWorld(entity.poseAt(0).toLocal(touch.point())));
    boolean onObject = !aims || (touch.using() && touch.manner().isGuided());
    if (!gesture.isShown() || (onObject && camera.distanceToNearPlane(point) <= 0)) {
      return false;
    }
    boolean hasTool = game.world().inHand().isPresent();
    Vec3 middle = new Vec3(camera.getWidth() / 2.0, camera.getHeight() / 2.0, 0);
    Vec3 at =
        onObject
            ? Jme.vec3(camera.getScreenCoordinates(point))
            : middle.plus(BESIDE_BLADE.times(hasTool ? camera.getHeight() : 0));
    hand.show(gesture, new Wardrobe(worn, pictures), at, camera);
    return !hasTool
        && at.distance(middle)
            < camera.getHeight() * gesture.style().handSize() / Screen.USUAL_HEIGHT / 3;
  }

  /** The pointer is on the uppermost menu, or else on the sign that is aimed at. */
  static void point(Playback playback, Optional<ScreenPicture> menus, Signs signs) {
    ScreenLayout menu =
        menus.stream()
            .flatMap(picture -> picture.layouts().stream())
            .filter(layout -> layout.shown().isMenu())
            .reduce((lower, upper) -> upper)
            .orElse(null);
    Sign.Aim aim = menu == null ? playback.game().screens().aim().orElse(null) : null;
    ScreenPicture sign = aim == null ? null : signs.pictureOf(aim.sign()).orElse(null);
    if (sign == null) {
      playback
          .controls()
          .see(menus.orElse(null), menu == null ? partyBar(playback, menus) : menu, null);
    } else {
      playback.controls().see(sign, sign.layouts().get(0), aim);
    }
  }

  private static @Nullable ScreenLayout partyBar(
      Playback playback, Optional<ScreenPicture> picture) {
    return playback.controls().rig().isPresent()
        ? null
        : picture.stream()
            .flatMap(all -> all.layouts().stream())
            .filter(layout -> layout.shown().screen().listsParty())
            .reduce((lower, upper) -> upper)
            .orElse(null);
  }

  /** From the side, the middle of the picture is not what is aimed at. */
  private static boolean hasReticle(World world) {
    return world.presence().view() == Player.View.FIRST_PERSON
        || (world.presence().view() == Player.View.FOLLOW && world.inHand().isPresent());
  }
}
