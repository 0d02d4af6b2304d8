package dev.deckle.shared.curve;

/** The cubic Bézier piece between two keys. */
record Span(Key from, Handle leaving, Handle arriving, Key to) {
  private static final double CLOSE_ENOUGH = 1e-15;
  private static final int MOST_STEPS = 64;

  double valueAt(double time) {
    double length = to.time() - from.time();
    double t = along((time - from.time()) / length);
    double bend =
        leaving.slope() * leaving.weight() * (1 - t) - arriving.slope() * arriving.weight() * t;
    return from.value()
        + (to.value() - from.value()) * t * t * (3 - 2 * t)
        + 3 * length * t * (1 - t) * bend;
  }

  /**
   * The parameter at which a share of the time has gone by: Newton's method, which halves its
   * bracket where a step would leave it.
   */
  private double along(double share) {
    if (leaving.weight() == Handle.EVEN && arriving.weight() == Handle.EVEN) {
      return share;
    }
    double linear = 3 * leaving.weight();
    double square = 3 * (1 - arriving.weight()) - 2 * linear;
    double cube = 1 - linear - square;
    double low = 0;
    double high = 1;
    double t = share;
    for (int step = 0; step < MOST_STEPS; step++) {
      double miss = ((cube * t + square) * t + linear) * t - share;
      if (Math.abs(miss) < CLOSE_ENOUGH) {
        break;
      }
      if (miss > 0) {
        high = t;
      } else {
        low = t;
      }
      double next = t - miss / ((3 * cube * t + 2 * square) * t + linear);
      t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
  }
}
