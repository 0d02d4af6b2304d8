package dev.deckle.studio.tool;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;

/** Converts between the world and the pixels of a Scene view of a given size. */
public record Lens(Orbit orbit, double width, double height) {
  private static final double NEAREST = 0.02;

  /** Its direction is a unit vector. */
  public Ray ray(Pixel pixel) {
    Pose pose = orbit.pose();
    return new Ray(
        pose.position(),
        pose.rotation()
            .turn(new Vec3(pixel.x() - width / 2, height / 2 - pixel.y(), -focalLength()).unit()));
  }

  public Pixel centre() {
    return new Pixel(width / 2, height / 2);
  }

  /** Empty for a point behind the camera. */
  public Optional<Pixel> project(Vec3 point) {
    Vec3 local = orbit.pose().toLocal(point);
    return local.z() < -NEAREST ? Optional.of(flatten(local)) : Optional.empty();
  }

  /** The ends of as much of a line as is in front of the camera; none where nothing is. */
  public List<Pixel> project(Vec3 from, Vec3 to) {
    Pose pose = orbit.pose();
    Vec3 a = pose.toLocal(from);
    Vec3 b = pose.toLocal(to);
    if (a.z() >= -NEAREST && b.z() >= -NEAREST) {
      return List.of();
    }
    Vec3 crossing = a.towards(b, (-NEAREST - a.z()) / (b.z() - a.z()));
    return List.of(
        flatten(a.z() < -NEAREST ? a : crossing), flatten(b.z() < -NEAREST ? b : crossing));
  }

  /** How many metres a pixel spans at a point. */
  public double metresPerPixel(Vec3 point) {
    return Math.abs(orbit.pose().toLocal(point).z()) / focalLength();
  }

  private Pixel flatten(Vec3 local) {
    double scale = focalLength() / -local.z();
    return new Pixel(width / 2 + local.x() * scale, height / 2 - local.y() * scale);
  }

  private double focalLength() {
    return Math.max(height, 1) / 2 / Math.tan(Math.toRadians(orbit.fieldOfView() / 2));
  }
}
