package dev.deckle.runtime.present.scene;

import com.jme3.renderer.Camera;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.screen.Screen;
import java.util.Optional;

/**
 * Goes between a picture and the plane of a side-on level.
 *
 * @param eye it looks along -Z
 * @param slopes how far the picture reaches to the right and up, for each metre ahead
 * @param z of the plane
 * @param bend as the player sees it
 */
public record SideView(Pose eye, Vec3 slopes, double z, Bend bend) {
  static SideView of(Camera camera, Pose eye, double z, Bend bend) {
    return new SideView(
        eye,
        new Vec3(
                camera.getFrustumRight() - camera.getFrustumLeft(),
                camera.getFrustumTop() - camera.getFrustumBottom(),
                0)
            .times(0.5 / camera.getFrustumNear()),
        z,
        bend);
  }

  /** By shares of the picture's width from the left, and of its height from the top. */
  public Optional<Vec3> pointAt(double across, double down) {
    Vec3 way = new Vec3((2 * across - 1) * slopes.x(), (1 - 2 * down) * slopes.y(), -1);
    return new Ray(eye.position(), eye.rotation().turn(way))
        .meet(new Plane(Vec3.BACK.times(z), Vec3.BACK))
        .map(seen -> bend.raised(seen, eye.position()));
  }

  /**
   * The point itself, or else where the picture's edge is nearest. The margin is a share of the
   * picture.
   */
  public Vec3 keptInside(Vec3 point, double margin) {
    Vec3 seen = eye.toLocal(bend.lowered(point.withAxis(2, z), eye.position()));
    return seen.z() >= 0
        ? point
        : pointAt(
                Numbers.clamp((1 - seen.x() / seen.z() / slopes.x()) / 2, margin, 1 - margin),
                Numbers.clamp((1 + seen.y() / seen.z() / slopes.y()) / 2, margin, 1 - margin))
            .orElse(point);
  }

  /** The metres of the plane that a pixel of a usual screen covers. */
  double pixel() {
    return 2 * Math.max(1, Math.abs(eye.position().z() - z)) * slopes.y() / Screen.USUAL_HEIGHT;
  }
}
