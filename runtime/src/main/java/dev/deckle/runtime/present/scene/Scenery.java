package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Callout;
import dev.deckle.runtime.present.screen.Signs;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.screen.paint.Supplies;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The drawn world: sky, sun and figures, seen by a list of views. */
public final class Scenery {
  /** In the player's radii. */
  private static final double CLOSE_UP = 2;

  private final DrawnSpace root = new DrawnSpace("level");
  private final Curvature curvature = new Curvature(root);
  private final PlayerCamera camera = new PlayerCamera();
  private final Mannequin mannequin;
  private final AimLine aimLine;
  private final FlightSight flightSight;
  private final Materials materials;
  private List<View> views = List.of();
  private List<Passes> passes = List.of();
  private final Tethers tethers;
  private final Puffs puffs;
  private final Ground ground;
  private final Pools pools;
  private final Beads beads;
  private final Troupe troupe;
  private final Signs signs;
  private final Plumes plumes;
  private final Daylight daylight = new Daylight(root);
  private final Firmament firmament;
  private final Figures figures;
  private final Worksite worksite;
  private SideView sideView = new SideView(Pose.ORIGIN, Vec3.ONE, 0, new Bend());
  private final Lamps lamps = new Lamps(root);
  private final SunShadow shadow = new SunShadow(root);
  private Quality quality = Quality.MEDIUM;
  private double sharpening = 1;
  private double bending = 1;
  private PlayerSettings settings = PlayerSettings.NONE;

  public Scenery(Materials materials, Wardrobe wardrobe, List<View> views) {
    tethers = new Tethers(root, materials);
    puffs = new Puffs(root, materials);
    ground = new Ground(root, materials, wardrobe);
    pools = new Pools(root, materials);
    beads = new Beads(root, materials);
    troupe = new Troupe(root, materials, wardrobe);
    signs = new Signs(root, materials);
    mannequin = new Mannequin(root, materials);
    aimLine = new AimLine(root, materials);
    flightSight = new FlightSight(root, materials);
    this.materials = materials;
    figures = new Figures(root, materials, wardrobe);
    worksite = new Worksite(root, materials, figures);
    plumes = new Plumes(root, materials, wardrobe);
    firmament = new Firmament(root, materials);
    root.setCullHint(Spatial.CullHint.Dynamic);
    showIn(views);
  }

  /** Leaves the views that it was in, and goes into these. */
  public void showIn(List<View> next) {

    passes.forEach(Passes::remove);
    views = List.copyOf(next);
    passes = views.stream().map(view -> new Passes(materials, view, root, curvature)).toList();
    for (View view : views) {

      view.port()
          .getQueue()
          .setGeometryComparator(RenderQueue.Bucket.Opaque, new PaintBatch.Order());
      view.port()
          .getQueue()
          .setGeometryComparator(RenderQueue.Bucket.Transparent, new Pools.Order());
      view.port()
          .getQueue()
          .setGeometryComparator(
              RenderQueue.Bucket.Translucent, new com.jme3.renderer.queue.NullComparator());
    }
  }

  /** Takes what the player has chosen, from the next frame on. */
  public void follow(PlayerSettings chosen, Project project) {
    settings = chosen;
    quality = chosen.quality(project);
    sharpening = chosen.share(Setting.SHARPENING);
    bending = chosen.share(Setting.BEND);
  }

  /**
   * Gets the views ready to be drawn.
   *
   * @param share how far the clock is between the last two ticks
   * @param newest its head and hand are ahead of the simulation's, so that looking never lags
   * @param head where a headset sees from, which nothing shakes; null at a screen
   */
  public void prepare(
      RenderManager renderManager,
      Game game,
      double share,
      InputFrame newest,
      Supplies supplies,
      @Nullable Pose head) {
    World world = game.world();
    Vec3 eyes = world.presence().eyesAt(share, newest.room());
    Pose own = head != null ? head : camera.follow(world, share, eyes, newest.head());
    Pose viewer =
        head != null
            ? head
            : game.camera().map(chosen -> chosen.poseAt(share)).or(game::viewer).orElse(own);
    root.follow(viewer.position());
    curvature.show(game.sky().bend().times(bending), viewer.position());
    // From close up the player would be all that there is to see.
    boolean seen =
        world.presence().view() != Player.View.FIRST_PERSON
            && (game.camera().isPresent()
                || own.position().distance(eyes)
                    > CLOSE_UP * world.player().settings(Player.class).radius());
    figures.show(
        world,
        share,
        List.of(newest.hand().pose().movedBy(eyes), newest.otherHand().pose().movedBy(eyes)),
        seen);
    mannequin.show(
        world,
        share,
        seen
            && world.player().shape().isEmpty()
            && world.presence().seat().isEmpty()
            && world.entities().stream()
                .noneMatch(
                    each -> each.isChildOf(world.player()) && each.source().has(Gaits.class)));
    flightSight.show(world, share, game.camera().isEmpty() && game.viewer().isEmpty());
    aimLine.show(
        world,
        newest
            .hand()
            .aim()
            .movedBy(eyes.plus(world.presence().sights().minus(world.presence().eyes())))
            .ahead(),
        head != null);
    tethers.show(world.tethers(), share);

    pools.show(world, share, viewer.position());
    beads.show(world, share);
    troupe.show(world.acts(), share);
    plumes.show(world.spectacle(), share);
    puffs.show(world.puffs(), world.tick() + share - 1);

    // A camera zooms no head, not even a simulated one.
    Viewpoint lens =
        game.camera()
            .filter(chosen -> head == null)
            .flatMap(chosen -> chosen.source().component(Viewpoint.class))
            .orElseGet(
                () -> new Viewpoint(settings.fieldOfView(world.player().settings(Player.class))));
    Quat shake =
        head != null
            ? Quat.NONE
            : Tremor.ofCamera(
                world.spectacle().tremors(),
                world.spectacle().timeAt(share),
                settings.share(Setting.SHAKE));
    views.forEach(
        view -> view.lookFrom(root.drawn(viewer).toWorld(new Pose(Vec3.ZERO, shake)), lens));

    sideView =
        SideView.of(
            views.get(0).port().getCamera(), viewer, world.building().lane().z(), curvature.bend());
    Vec3 middle = game.camera().isPresent() || game.viewer().isPresent() ? viewer.position() : eyes;

    ground.show(world.expanse(), viewer.position(), quality);
    signs.show(renderManager.getRenderer(), game, supplies, share, viewer.position());
    root.updateLogicalState(0);
    root.updateGeometricState();
    passes.forEach(each -> each.filter(game.filters(), quality, sharpening));
    light(renderManager, game, share, middle, head != null);
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      Outline.Subject aimedAt =
          game.touch(hand)
              .filter(touch -> !touch.using() || touch.manner() == Interactive.Manner.PRESS)
              .map(
                  touch ->
                      figures.outlined(
                          world, touch.entity(), game.project().handStyle(touch.manner())))
              .filter(subject -> subject.style().outline() > 0)
              .orElse(null);
      for (Passes each : passes) {
        each.outline(hand, aimedAt);
      }
    }
  }

  /** As the last {@link #prepare} left it. */
  public SideView sideView() {
    return sideView;
  }

  /** Where the views' cameras find a point of the world. */
  public Vector3f drawn(Vec3 point) {
    return curvature.lowered(root.drawn(point));
  }

  /** It follows {@link #prepare}, since where a mouse points depends on the camera. */
  public Optional<Callout.Words> showBuilding(
      Renderer renderer, Game game, double share, Cursor cursor, Supplies supplies, boolean worn) {
    Optional<Callout.Words> words =
        worksite.show(renderer, game, share, cursor, sideView, supplies, worn);
    root.updateGeometricState();
    return words;
  }

  /** The views must have been aimed. {@code middle} is where the player's attention is. */
  private void light(
      RenderManager renderManager, Game game, double share, Vec3 middle, boolean worn) {
    World world = game.world();
    Sky sky = game.sky();
    Lighting lighting = Lighting.of(quality);
    double seconds = (world.tick() + share) * Simulation.TICK;
    OptionalDouble playPlane =
        world.presence().view() == Player.View.SIDE_ON
            ? OptionalDouble.of(world.player().pose().position().z())
            : OptionalDouble.empty();
    List<Camera> cameras = views.stream().map(view -> view.port().getCamera()).toList();
    daylight.show(sky, seconds, playPlane);
    Vec3 eye = sideView.eye().position();
    firmament.show(sky, seconds, curvature.bend().dipFrom(eye.y() - world.expanse().origin().y()));
    lamps.show(
        world,
        share,
        middle,
        cameras.stream().map(curvature::cullingFor).toList(),
        lighting.lamps());
    // A head turns, and shadows that followed it would swim.
    SunShadow.Cover cover =
        cameras.stream()
            .findFirst()
            .filter(any -> playPlane.isPresent() && !worn)
            .flatMap(seeing -> SunShadow.Cover.seenBy(seeing, eye, playPlane.orElseThrow()))
            .orElseGet(() -> SunShadow.Cover.round(middle, world.expanse()));
    curvature.flattenFor(() -> shadow.draw(renderManager, sky, cover, lighting));
  }

  /**
   * Takes materials and textures from a newer project, with its prefabs expanded, from the next
   * frame on. Shapes stay.
   */
  public void dress(Wardrobe newer) {
    figures.dress(newer);
    ground.dress(newer);
    worksite.forget();
    plumes.dress(newer);
    troupe.dress(newer);
  }

  /** Adds something to the world that is no part of the level. */
  public void add(Spatial extra) {
    root.attachChild(extra);
  }

  public Signs signs() {
    return signs;
  }
}
