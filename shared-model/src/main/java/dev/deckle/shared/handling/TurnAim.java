package dev.deckle.shared.handling;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/**
 * How far a change of look turns something on a hinge. All is in one space, and angles are in
 * degrees, anticlockwise.
 *
 * @param centre the point of the axis that is level with the grip
 * @param axis of length 1
 * @param arm from the centre towards the grip at angle 0, as long as the sphere's radius
 */
public record TurnAim(Vec3 centre, Vec3 axis, Vec3 arm) {
  /** In metres. Round a smaller sphere, the mouse would be too coarse. */
  private static final double SMALLEST = 0.1;

  /** How steeply the sphere's rim is cut off. A true rim would move the hit infinitely fast. */
  private static final double RIM = 2.5;

  /** Within this share of the radius from the axis, a point has less and less of an angle. */
  private static final double HUB = 0.45;

  /**
   * The sphere reaches to the grip, but at least half-way to the object's edge, which is {@code
   * radius} from the axis.
   */
  public static TurnAim through(Vec3 grip, Vec3 pivot, Vec3 axis, double radius) {
    Vec3 out = grip.minus(pivot).without(axis);
    Vec3 way = out.length() < 1e-6 ? axis.perpendicular() : out.unit();
    return new TurnAim(
        grip.minus(out), axis, way.times(Math.max(SMALLEST, Math.max(out.length(), radius / 2))));
  }

  public Vec3 handle(double angle) {
    return centre.plus(Quat.around(axis, angle).turn(arm));
  }

  /**
   * From one look to the next, with the handle at an angle. Both are judged alike, so nothing jumps
   * where a plane takes over.
   *
   * @param down the bottom of the view
   */
  public double change(Ray from, Ray to, Vec3 down, double angle) {
    double radius = arm.length();
    Vec3 handle = handle(angle);
    Vec3 sight = handle.minus(to.origin());
    Vec3 out = handle.minus(centre).unit();
    Vec3 travel = axis.cross(out);
    // The handle says which side of the sphere is meant, except from inside it.
    int side = out.dot(sight) > 0 || to.origin().distance(centre) < radius ? 1 : -1;
    double round = between(hit(from, side), hit(to, side));

    Vec3 ahead = sight.unit();
    Vec3 swept = to.at(sight.length()).minus(from.at(sight.length()));
    double along =
        swept.dot(SlideAim.seen(travel, ahead, down))
            / Math.max(travel.without(ahead).length(), 2 * SlideAim.GRAZING);

    double facing = ramp(Math.abs(axis.dot(centre.minus(to.origin()).unit())), 0.4, 0.7);
    double onSphere = ramp(depth(to) / radius, 0, 0.4) * ramp(Math.abs(out.dot(ahead)), 0.1, 0.4);
    double trust = Math.max(facing, onSphere);
    // No ray shows a step along itself, and a door is also pushed by walking.
    double walked = to.origin().minus(from.origin()).dot(ahead) * ahead.dot(travel);
    return trust * round + Math.toDegrees(((1 - trust) * along + walked) / radius);
  }

  /**
   * Whether an opening handle is near the sphere's rim, or is yet to cross it. There, opening and
   * shutting both move it across the view towards the axis.
   */
  public boolean isAtRim(Vec3 eye, double angle) {
    Vec3 out = handle(angle).minus(centre).unit();
    Vec3 ahead = handle(angle).minus(eye).unit();
    double beyond = out.dot(ahead) * Math.signum(axis.cross(out).dot(ahead));
    return beyond > -0.75 && beyond < 0.4 && Math.abs(axis.dot(centre.minus(eye).unit())) < 0.55;
  }

  /** As {@link #change}, but a look that goes towards the axis never shuts it: it opens it. */
  public double opening(Ray from, Ray to, Vec3 down, double angle) {
    double change = change(from, to, down, angle);
    Vec3 sight = handle(angle).minus(to.origin());
    Vec3 swept = to.direction().minus(from.direction()).times(sight.length());
    Vec3 across = axis.cross(sight).unit();
    double inwards = swept.dot(across) * Math.signum(centre.minus(handle(angle)).dot(across));
    return inwards > swept.length() / 2
        ? Math.max(change, Math.toDegrees(inwards / arm.length()))
        : change;
  }

  /** The turn from one point to another, as a tracked hand makes it. */
  public double between(Vec3 from, Vec3 to) {
    Vec3 first = from.minus(centre).without(axis);
    Vec3 second = to.minus(centre).without(axis);
    return clearOfHub(from)
        * clearOfHub(to)
        * Math.toDegrees(StrictMath.atan2(first.cross(second).dot(axis), first.dot(second)));
  }

  /** 0 on the axis, and 1 from a little way out. */
  public double clearOfHub(Vec3 point) {
    return ramp(point.minus(centre).without(axis).length() / arm.length(), 0, HUB);
  }

  /**
   * On the sphere, or for a miss on the plane through its centre that faces the ray. The two meet
   * at the rim.
   */
  private Vec3 hit(Ray ray, int side) {
    return ray.at(Math.max(0, centre.minus(ray.origin()).dot(ray.direction()) + side * depth(ray)));
  }

  /** Half the length of the ray's line inside the sphere. */
  private double depth(Ray ray) {
    double radius = arm.length();
    double off = centre.minus(ray.origin()).without(ray.direction()).length();
    return off >= radius
        ? 0
        : Math.min(Math.sqrt(radius * radius - off * off), RIM * (radius - off));
  }

  private static double ramp(double value, double from, double to) {
    return Numbers.clamp((value - from) / (to - from), 0, 1);
  }
}
