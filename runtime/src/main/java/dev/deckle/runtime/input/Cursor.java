package dev.deckle.runtime.input;

import dev.deckle.shared.math.Vec3;

/**
 * Where a player points in the plane of a side-on level, to build there. Whatever draws the level
 * finds the point, so a run depends on no camera.
 *
 * @param shown false while they point at nothing, and then nothing else counts
 * @param point in the world, at a Z of zero
 * @param degrees how far the chosen character is turned, anticlockwise
 */
public record Cursor(boolean shown, Vec3 point, double degrees) {
  public static final Cursor NONE = new Cursor(false, Vec3.ZERO, 0);

  public static Cursor at(Vec3 point, double degrees) {
    return new Cursor(true, point.withAxis(2, 0), degrees);
  }
}
