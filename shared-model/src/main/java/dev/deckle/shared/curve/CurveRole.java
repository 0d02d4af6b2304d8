package dev.deckle.shared.curve;

import java.util.List;

/** What a curve is used for, which decides its units, its presets and what it must do. */
public enum CurveRole {
  JUMP(0.4, 1.1),
  FALL(0.6, -3),
  CROUCH(0.2, -0.7),
  STAND(0.25, 0.7),
  /** A particle's, whose time is a share of its life. */
  SIZE_OVER_LIFE(1, 1),
  OPACITY_OVER_LIFE(1, 1),
  /** A terrain's, whose time is a share of its width. */
  MASK(1, 1),
  /** Read by an expression, or by nothing yet. */
  OTHER(1, 1);

  private final double usualDuration;
  private final double usualChange;

  CurveRole(double usualDuration, double usualChange) {
    this.usualDuration = usualDuration;
    this.usualChange = usualChange;
  }

  public boolean movesThePlayer() {
    return this != OTHER && !isOfAShare();
  }

  /** Whether it runs over a share of something, from 0 to 1, and not over seconds. */
  public boolean isOfAShare() {
    return this == SIZE_OVER_LIFE || this == OPACITY_OVER_LIFE || this == MASK;
  }

  /** The two that are drawn side by side, or this one alone. */
  public List<CurveRole> pair() {
    return switch (this) {
      case JUMP, FALL -> List.of(JUMP, FALL);
      case CROUCH, STAND -> List.of(CROUCH, STAND);
      case SIZE_OVER_LIFE, OPACITY_OVER_LIFE, MASK, OTHER -> List.of(this);
    };
  }

  /** The plainest comes first. */
  public List<Preset> presets() {
    return switch (this) {
      case JUMP -> List.of(Preset.THROWN, Preset.SNAPPY, Preset.FLOATY, Preset.ROCKET);
      case FALL -> List.of(Preset.GRAVITY, Preset.HANG_THEN_DROP, Preset.PARACHUTE, Preset.STEADY);
      case CROUCH, STAND ->
          List.of(
              Preset.EASED, Preset.QUICK_START, Preset.SLOW_START, Preset.STEADY, Preset.OVERSHOOT);
      case SIZE_OVER_LIFE, OPACITY_OVER_LIFE ->
          List.of(
              Preset.UNCHANGING,
              Preset.DWINDLING,
              Preset.LATE_FADE,
              Preset.QUICK_START,
              Preset.POP,
              Preset.THERE_AND_BACK);
      case MASK -> List.of(Preset.VALLEY, Preset.RIDGE, Preset.PLAIN, Preset.CANYON, Preset.COAST);
      case OTHER ->
          List.of(
              Preset.EASED,
              Preset.QUICK_START,
              Preset.SLOW_START,
              Preset.STEADY,
              Preset.OVERSHOOT,
              Preset.STEPS,
              Preset.THERE_AND_BACK);
    };
  }

  /**
   * The curve in a preset's shape, as long and as high as it was. Where that would not do for this
   * role, it gets a usual size.
   */
  public Curve fitted(Preset preset, Curve curve) {
    if (this == MASK) {
      return curve.withKeys(preset.keys(usualDuration, 0, usualChange));
    }
    if (isOfAShare()) {
      double high = curve.values().getMax();
      return curve.withKeys(preset.keys(usualDuration, 0, high > 0 ? high : usualChange));
    }
    double change = extent(curve);
    boolean usable =
        curve.duration() > 0 && (this == OTHER ? change != 0 : change * usualChange > 0);
    double size = usable ? change : usualChange;
    double start = this == OTHER ? curve.valueAt(0) : this == STAND ? -size : 0;
    return curve.withKeys(preset.keys(usable ? curve.duration() : usualDuration, start, size));
  }

  public Curve plainest(Curve curve) {
    return fitted(presets().get(0), curve);
  }

  /** How far a curve takes its value from the start. */
  private double extent(Curve curve) {
    double up = curve.values().getMax() - curve.valueAt(0);
    double down = curve.values().getMin() - curve.valueAt(0);
    if (this == JUMP) {
      return up;
    }
    return this == OTHER && curve.change() == 0 ? (up >= -down ? up : down) : curve.change();
  }
}
