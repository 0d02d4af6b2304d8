package dev.deckle.shared.screen.layout;

/** A box, from its top left corner. */
public record Rect(double x, double y, double width, double height) {
  /** Larger than any screen. */
  public static final Rect EVERYWHERE = new Rect(-1e7, -1e7, 2e7, 2e7);

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double middleX() {
    return x + width / 2;
  }

  public double middleY() {
    return y + height / 2;
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public boolean contains(double atX, double atY) {
    return atX >= x && atX < right() && atY >= y && atY < bottom();
  }

  /** Smaller by a margin at each side, or larger where that is negative. */
  public Rect inset(double sides, double ends) {
    return new Rect(
        x + Math.min(sides, width / 2),
        y + Math.min(ends, height / 2),
        Math.max(0, width - 2 * sides),
        Math.max(0, height - 2 * ends));
  }

  /** What two boxes have in common, which may be empty. */
  public Rect within(Rect other) {
    double left = Math.max(x, other.x);
    double top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(0, Math.min(right(), other.right()) - left),
        Math.max(0, Math.min(bottom(), other.bottom()) - top));
  }

  /** The least box round both. */
  public Rect around(Rect other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Whether it lies inside another, give or take half a pixel. */
  public boolean fitsIn(Rect other) {
    return x > other.x - 0.5
        && y > other.y - 0.5
        && right() < other.right() + 0.5
        && bottom() < other.bottom() + 0.5;
  }
}
