package dev.deckle.runtime.sim;

import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * A tool in a hand, in one tick and in the world. It is the same for every device.
 *
 * @param pose where the tool is
 * @param aim what it points along; its up axis lies in the plane of a cut
 * @param eyes where the player sees from
 * @param tracked whether it works by touch, and not along its aim
 * @param notches how far the wheel has turned since the last tick
 * @param modePressed whether the button for its other setting has just gone down
 */
public record Wield(
    World world,
    Entity tool,
    Pose pose,
    Pose aim,
    Vec3 eyes,
    boolean tracked,
    boolean trigger,
    int notches,
    boolean modePressed) {
  /** How near a tip must come to a surface, in metres. */
  public static final double TOUCH = 0.025;

  /**
   * Where a tool is on what is drawn.
   *
   * @param point in the world, on the entity's surface
   * @param outwards a unit direction from there to the side that the tool is on. It is not the
   *     normal.
   */
  public record Spot(Entity entity, Vec3 point, Vec3 outwards) {}

  /** The middle of the front of its model. */
  public Vec3 tip() {
    return pose.toWorld(tipOf(tool));
  }

  /** In the tool's own space. */
  public static Vec3 tipOf(Entity tool) {
    Bounds box = tool.bounds();
    return box.centre().withAxis(2, Math.min(box.min().z(), -TOUCH));
  }

  /**
   * What its ray meets first, or what its tip touches or has been pushed into. Never the player or
   * a tool.
   */
  public Optional<Spot> spot() {
    if (!tracked) {
      return along(aim.ahead(), tool.settings(Tool.class).reach());
    }
    Vec3 hand = pose.position();
    Vec3 tip = tip();
    double away = eyes.distance(hand);
    return along(Reaching.towards(hand, tip), hand.distance(tip))
        .or(() -> near(tip))
        .filter(
            spot ->
                Reaching.clearance(world, Reaching.towards(eyes, hand), away, spot.entity)
                    >= away - Reaching.TOUCH);
  }

  /** As {@link #spot}, along another ray. */
  public Optional<Spot> along(Ray ray, double reach) {
    return Sighting.hit(world, ray, reach, Wield::isWorkable)
        .map(hit -> new Spot(hit.entity(), ray.at(hit.distance()), ray.direction().negated()));
  }

  private Optional<Spot> near(Vec3 tip) {
    Spot nearest = null;
    double least = TOUCH;
    for (Entity entity : world.entities()) {
      Vec3 local = entity.pose().toLocal(tip);
      if (entity.shape().isPresent()
          && entity.bounds().distance(local) < least
          && entity != world.player()
          && isWorkable(entity)) {
        Vec3 point =
            entity
                .shape()
                .get()
                .patches()
                .nearest(local, least)
                .map(entity.pose()::toWorld)
                .orElse(null);
        if (point != null) {
          least = point.distance(tip);
          nearest =
              new Spot(entity, point, (least > 1e-6 ? tip : pose.position()).minus(point).unit());
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  private static boolean isWorkable(Entity entity) {
    return !entity.source().has(Tool.class);
  }
}
