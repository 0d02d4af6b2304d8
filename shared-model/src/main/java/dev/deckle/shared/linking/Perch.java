package dev.deckle.shared.linking;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A place in the plane, and a turn in degrees, anticlockwise as the player sees it. Points' Z is
 * left as it is.
 */
public record Perch(double x, double y, double degrees) {

  /** What is seen of a pose from the side. */
  public static Perch of(Pose pose) {
    Vec3 right = pose.rotation().turn(Vec3.RIGHT);
    return new Perch(
        pose.position().x(),
        pose.position().y(),
        Math.toDegrees(StrictMath.atan2(right.y(), right.x())));
  }

  public Pose pose(double z) {
    return new Pose(new Vec3(x, y, z), Quat.around(Vec3.BACK, degrees));
  }

  public Vec3 toWorld(Vec3 local) {
    return pose(0).toWorld(local);
  }

  public Vec3 toLocal(Vec3 world) {
    return pose(0).toLocal(world);
  }

  /** Where it comes to, if it goes along with something that moves from one perch to another. */
  public Perch carried(Perch from, Perch to) {
    Vec3 place = to.toWorld(from.toLocal(new Vec3(x, y, 0)));
    return new Perch(
        place.x(), place.y(), degrees + Math.IEEEremainder(to.degrees - from.degrees, 360));
  }

  AffineTransformation transformation() {
    double radians = Math.toRadians(degrees);
    return AffineTransformation.rotationInstance(StrictMath.sin(radians), StrictMath.cos(radians))
        .translate(x, y);
  }
}
