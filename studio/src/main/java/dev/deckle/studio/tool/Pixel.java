package dev.deckle.studio.tool;

import dev.deckle.shared.math.Numbers;

/** A place in a view, from its top left corner. */
public record Pixel(double x, double y) {
  public double distance(Pixel other) {
    return Math.hypot(x - other.x, y - other.y);
  }

  public double distanceToSegment(Pixel from, Pixel to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double share =
        Numbers.clamp(
            ((x - from.x) * dx + (y - from.y) * dy) / Math.max(dx * dx + dy * dy, 1e-9), 0, 1);
    return distance(new Pixel(from.x + dx * share, from.y + dy * share));
  }
}
