package dev.deckle.studio.tool;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/** Keeps what is added within reach of what the Scene view is looking at. */
public final class Spots {
  /**
   * In degrees. Looking more nearly level than this, the ground under the middle of the view is far
   * away.
   */
  private static final double LEVEL_VIEW = 15;

  private Spots() {}

  /**
   * In a view from the side, brings a far spot forward to the target's depth, at the same height.
   */
  public static Vec3 nearTarget(Lens lens, Vec3 spot) {
    Orbit orbit = lens.orbit();
    Vec3 eye = orbit.pose().position();
    Plane depth = new Plane(orbit.target(), orbit.target().minus(eye).horizontal());
    if (Math.abs(orbit.pitch()) > LEVEL_VIEW || depth.height(spot) < orbit.distance() / 4) {
      return spot;
    }
    return new Ray(eye, spot.minus(eye))
        .meet(depth)
        .map(near -> near.withAxis(1, spot.y()))
        .orElse(spot);
  }
}
