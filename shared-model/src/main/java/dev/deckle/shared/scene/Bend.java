package dev.deckle.shared.scene;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Curves the world away, as on a small planet. Only the picture bends: physics stays flat.")
@Label("World bend")
public record Bend(
    @Doc(
            "How far things have dropped 100 m beyond the flat part. Twice as far off, they drop four times as much. At 0 the world is flat.")
        @Unit("m")
        @Range(min = 0, max = 50)
        @Live
        double drop,
    @Doc(
            "Nothing this near to the camera drops. Let it take in all that the player aims at with the reticle.")
        @Label("Flat for")
        @Unit("m")
        @Range(min = 5, max = 2000)
        @Live
        double start) {
  /** In metres beyond the start: where things have dropped by {@link #drop}. */
  private static final double MEASURED_AT = 100;

  public Bend() {
    this(0, 30);
  }

  /** The drop for each square metre. A timeline's easing may overshoot below zero. */
  public double rate() {
    return Math.max(drop, 0) / (MEASURED_AT * MEASURED_AT);
  }

  /** How far a point is lowered, at a horizontal distance from the camera. */
  public double dropAt(double distance) {
    double beyond = Math.max(distance - start, 0);
    return rate() * beyond * beyond;
  }

  /** Where a camera sees a point. */
  public Vec3 lowered(Vec3 point, Vec3 camera) {
    return point.minus(Vec3.UP.times(dropAt(point.minus(camera).withAxis(1, 0).length())));
  }

  /** The point that a camera sees at a place. */
  public Vec3 raised(Vec3 seen, Vec3 camera) {
    return seen.plus(seen.minus(lowered(seen, camera)));
  }

  /** The slope down to the horizon of a plain, from a height above it. */
  public double dipFrom(double height) {
    return 2
        * (Math.sqrt(rate() * (rate() * start * start + Math.max(height, 0))) - rate() * start);
  }

  /** With only a share of its drop. */
  public Bend times(double share) {
    return new Bend(drop * share, start);
  }
}
