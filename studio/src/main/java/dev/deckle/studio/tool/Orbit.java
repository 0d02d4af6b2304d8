package dev.deckle.studio.tool;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** The Scene view's camera: it looks at a target from a distance. Angles are in degrees. */
public record Orbit(Vec3 target, double yaw, double pitch, double distance) {
  /** From the top of the view to the bottom, in degrees. */
  public static final double FIELD_OF_VIEW = 50;

  private static final double DEGREES_PER_PIXEL = 0.35;

  public Orbit {
    pitch = Numbers.clamp(pitch, -90, 90);
    distance = Numbers.clamp(distance, 0.05, 5000);
  }

  /** Behind and above someone who stands at a pose. */
  public static Orbit behind(Pose viewer) {
    Vec3 ahead = viewer.ahead().direction();
    return new Orbit(
        viewer.ahead().at(7).withAxis(1, viewer.position().y()),
        Math.toDegrees(Math.atan2(-ahead.x(), -ahead.z())) + 20,
        -32,
        17);
  }

  public Pose pose() {
    Quat rotation = Quat.ofDegrees(new Vec3(pitch, yaw, 0));
    return new Pose(target.plus(rotation.turn(Vec3.BACK).times(distance)), rotation);
  }

  public Orbit orbited(double pixelsRight, double pixelsDown) {
    return new Orbit(
        target,
        yaw - pixelsRight * DEGREES_PER_PIXEL,
        pitch - pixelsDown * DEGREES_PER_PIXEL,
        distance);
  }

  /** Moves along the camera's own axes. */
  public Orbit moved(Vec3 local) {
    return new Orbit(target.plus(pose().rotation().turn(local)), yaw, pitch, distance);
  }

  public Orbit zoomed(double factor) {
    return new Orbit(target, yaw, pitch, distance * factor);
  }

  public Orbit framing(Bounds bounds) {
    return new Orbit(
        bounds.centre(),
        yaw,
        pitch,
        Math.max(bounds.diagonal(), 0.3) * 0.6 / Math.sin(Math.toRadians(FIELD_OF_VIEW / 2)));
  }
}
