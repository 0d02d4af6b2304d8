package dev.deckle.shared.screen;

/** One of nine points of a box. */
public enum Pin {
  TOP_LEFT(0, 0),
  TOP(0.5, 0),
  TOP_RIGHT(1, 0),
  LEFT(0, 0.5),
  CENTRE(0.5, 0.5),
  RIGHT(1, 0.5),
  BOTTOM_LEFT(0, 1),
  BOTTOM(0.5, 1),
  BOTTOM_RIGHT(1, 1);

  private final double across;
  private final double down;

  Pin(double across, double down) {
    this.across = across;
    this.down = down;
  }

  /** From 0 at the left to 1 at the right. */
  public double across() {
    return across;
  }

  /** From 0 at the top to 1 at the bottom. */
  public double down() {
    return down;
  }
}
