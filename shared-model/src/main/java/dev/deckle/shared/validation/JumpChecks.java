package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.hull.Film;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.movement.HullSweep;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the jumps that a designer has marked, with the game's controller, against the hulls of the
 * bodies as they are placed.
 */
public final class JumpChecks {
  /** How far over and under a mark its ground may be, in metres. */
  private static final double SLACK = 0.5;

  /**
   * How one mark came out.
   *
   * @param reach null where the mark cannot be played
   * @param best the leap that arrives, or else the nearest
   */
  public record Result(
      Level level,
      SceneObject mark,
      boolean holds,
      String message,
      @Nullable Reach reach,
      Reach.@Nullable Trial best) {}

  private final Project project;
  private final Meshes meshes;
  private final Level level;
  private final List<SceneObject> placed;

  private JumpChecks(Project project, Meshes meshes, Level level) {
    this.project = project;
    this.meshes = meshes;
    this.level = level;
    placed = new Family(level).flattened().objects();
  }

  /** Of every level of a project whose prefabs are expanded. */
  public static List<Result> of(Project project, Meshes meshes) {
    return project.all(Level.class).stream()
        .flatMap(level -> of(project, meshes, level).stream())
        .toList();
  }

  /**
   * The marks are in the world's space. There are none where the level has no player that can jump
   * and fall.
   */
  public static List<Result> of(Project project, Meshes meshes, Level level) {
    Player player = Player.in(level).flatMap(object -> object.component(Player.class)).orElse(null);
    if (player == null
        || level.objects().stream().noneMatch(object -> object.has(JumpCheck.class))
        || player
            .arc(curve -> project.find(curve, Curve.class))
            .filter(arc -> arc.fall().finalSlope() < 0)
            .isEmpty()) {
      return List.of();
    }
    JumpChecks checks = new JumpChecks(project, meshes, level);
    return checks.placed.stream()
        .filter(object -> object.has(JumpCheck.class))
        .map(mark -> checks.played(mark, player))
        .toList();
  }

  private Result played(SceneObject mark, Player player) {
    JumpCheck check = mark.component(JumpCheck.class).orElseThrow();
    Vec3 from = mark.placement().pose().position();
    Vec3 to = mark.placement().pose().toWorld(check.landing());
    if (player.view() == Player.View.SIDE_ON) {
      double plane =
          placed.stream()
              .filter(object -> object.has(Player.class))
              .findFirst()
              .orElseThrow()
              .placement()
              .pose()
              .position()
              .z();
      from = from.withAxis(2, plane);
      to = to.withAxis(2, plane);
    }
    Function<Ref<Curve>, Optional<Curve>> curves = curve -> project.find(curve, Curve.class);
    double apex = player.arc(curves).orElseThrow().apex(JumpArc.FULL_HOLD);
    Bounds near = new Bounds(from, from).with(to).grown(2 * player.height() + 1);
    Sweep sweep =
        new HullSweep(obstacles(near.with(near.max().plus(Vec3.UP.times(apex)))), player.radius());
    Vec3 takeOff = ground(sweep, from, player).orElse(null);
    Vec3 landing = ground(sweep, to, player).orElse(null);
    if (takeOff == null || landing == null) {
      return new Result(
          level,
          mark,
          false,
          "Its "
              + (takeOff == null ? "take-off" : "landing")
              + " has no ground to stand on. Move it onto something with a Body.",
          null,
          null);
    }
    Reach reach =
        new Reach(player.walker(curves, sweep).orElseThrow(), player.speed(), takeOff, landing);
    Reach.Trial best = reach.best();
    boolean wanted = check.expected() == JumpCheck.Expected.REACHABLE;
    String how =
        best.leap().hold() == 0
            ? " with no jump at all"
            : best.leap().runUp() > 0 ? " by jumping late" : "";
    String message =
        best.arrives()
            ? (wanted
                ? "The player can reach its landing" + how + "."
                : "Its landing must not be reachable, but the player can get there"
                    + how
                    + ". Lower the jump, or move the landing away.")
            : (wanted
                ? "Its landing must be reachable, but the best jump misses it by "
                    + Numbers.brief(reach.miss(best), 2)
                    + " m. Raise the jump, or bring the landing nearer."
                : "The player cannot reach its landing.");
    return new Result(level, mark, best.arrives() == wanted, message, reach, best);
  }

  /**
   * Where the player would stand at a mark. A ball is let down, so that a low ceiling is no
   * hindrance.
   */
  private static Optional<Vec3> ground(Sweep sweep, Vec3 mark, Player player) {
    Vec3 above = mark.plus(Vec3.UP.times(SLACK));
    return sweep
        .cast(above, 2 * player.radius(), Vec3.UP.times(-2 * SLACK))
        .filter(hit -> hit.share() > 0 && hit.normal().y() > 0)
        .map(hit -> above.plus(Vec3.UP.times(Sweep.SKIN - 2 * SLACK * hit.share())));
  }

  private List<HullSweep.Obstacle> obstacles(Bounds near) {
    List<HullSweep.Obstacle> obstacles = new ArrayList<>();
    for (SceneObject object : placed) {
      Body body = object.component(Body.class).orElse(null);
      Model model = body == null ? null : project.modelOf(object).orElse(null);
      if (body != null && model != null && !body.passesThrough().contains(CollisionLayer.PLAYER)) {
        obstaclesOf(meshes, object, body, model, near)
            .filter(each -> each.box().meets(near))
            .forEach(obstacles::add);
      }
    }
    return obstacles;
  }

  static Stream<HullSweep.Obstacle> obstaclesOf(
      Meshes meshes, SceneObject object, Body body, Model model, Bounds near) {
    Mesh mesh;
    try {
      mesh = meshes.of(model);
    } catch (Refusal unreadable) {
      // That is a problem of its own.
      return Stream.empty();
    }
    Affine place = Affine.of(object.placement().pose(), object.placement().scale());
    if (body.shape() == Body.Shape.BALL) {
      Vec3 size = mesh.bounds().size().times(object.placement().scale());
      return Stream.of(
          new HullSweep.Obstacle(
              List.of(place.point(mesh.bounds().centre())),
              Math.max(Math.abs(size.x()), Math.max(Math.abs(size.y()), Math.abs(size.z()))) / 2));
    }
    List<List<Vec3>> hulls =
        model.hullSet(body.hullSet()).stream()
            .flatMap(set -> set.hulls().stream())
            .map(Hull::points)
            .filter(points -> !points.isEmpty())
            .toList();
    if (hulls.isEmpty()
        && mesh.triangleCount() > 0
        && Bounds.around(mesh.bounds().corners().stream().map(place::point).toList()).meets(near)) {
      hulls = List.of(Film.round(mesh).points());
    }
    return hulls.stream()
        .map(
            points ->
                new HullSweep.Obstacle(points.stream().map(place::point).toList(), Body.MARGIN));
  }
}
