package dev.deckle.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps fast bodies from passing through walls. Bullet's own guard leaves out bodies of several
 * hulls, and their turning.
 */
final class Guard {
  /**
   * A core is this share of the largest ball that fits there, so that it is clear of whatever the
   * body merely touches.
   */
  private static final double CORE = 0.6;

  /** A ball deep inside one hull, in the body's own space. */
  private record Core(Vec3 centre, double radius) {}

  private final PhysicsWorld physics;
  private final Map<RigidBody, List<Core>> cores = new LinkedHashMap<>();
  private final Map<RigidBody, Pose> before = new HashMap<>();

  Guard(PhysicsWorld physics) {
    this.physics = physics;
  }

  void set(RigidBody body, boolean guarded) {
    if (guarded) {
      cores.computeIfAbsent(body, first -> coresOf(body.collider));
    } else {
      cores.remove(body);
    }
  }

  void beforeStep() {
    before.clear();
    cores.keySet().forEach(body -> before.put(body, body.pose()));
  }

  /**
   * A body is taken back to where its first core met a wall. It keeps its speed, so the next step
   * has the true blow.
   */
  void afterStep() {
    Map<RigidBody, Double> shares = new LinkedHashMap<>();
    cores.forEach(
        (body, balls) -> {
          Pose from = requireNonNull(before.get(body));
          Pose to = body.pose();
          double share = 1;
          for (Core core : balls) {
            Vec3 start = from.toWorld(core.centre);
            Vec3 motion = to.toWorld(core.centre).minus(start);
            if (motion.length() > core.radius / 2) {
              share = Math.min(share, physics.freeShare(body, core.radius, start, motion));
            }
          }
          if (share < 1) {
            for (RigidBody part : physics.assemblyOf(body).bodies()) {
              shares.merge(part, share, Math::min);
            }
          }
        });
    shares.forEach(
        (body, share) ->
            body.place(before.getOrDefault(body, body.pose()).towards(body.pose(), share)));
  }

  private static List<Core> coresOf(Collider collider) {
    return collider instanceof Collider.Hulls hulls
        ? hulls.parts().stream().map(Guard::coreOf).toList()
        : List.of(
            new Core(
                collider.centre(),
                collider instanceof Collider.Ball ball ? CORE * ball.radius() : RigidBody.MARGIN));
  }

  /** Its radius is in whole millimetres, since a shape is kept for each. */
  private static Core coreOf(Convex hull) {
    Vec3 centre = Convex.centroid(List.of(hull));
    double room =
        hull.faces().stream()
            .mapToDouble(face -> face.nearest(centre).distance(centre))
            .min()
            .orElse(0);
    return new Core(centre, Math.max(0.002, Numbers.round(CORE * room, 3)));
  }
}
