package dev.deckle.shared.effect;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How long particles last, and what moves them. They pass through everything.")
public record Travel(
    @Doc("The longest that one lasts.") @Unit("s") @Range(min = 0.02, max = 60) double life,
    @Doc(
            "How much less life, speed and size than the most a particle can get. At 0 they are all alike.")
        @Range(min = 0, max = 1)
        double variety,
    @Doc("How hard they are pulled down. Below 0 they rise.")
        @Unit("m/s²")
        @Range(min = -100, max = 100)
        double gravity,
    @Doc("How quickly the air slows them.") @Unit("/s") @Range(min = 0, max = 50) double drag,
    @Doc("How far they wander from their path, as leaves and fireflies do.")
        @Unit("m")
        @Range(min = 0, max = 20)
        double sway,
    @Doc("Whether they move along with the object. Otherwise it leaves them behind.")
        boolean follows) {
  public Travel() {
    this(1.2, 0.4, 0, 0, 0, false);
  }

  /** How many seconds' worth of its first velocity a particle has gone at an age. */
  double coasted(double age) {
    return drag < 1e-4 ? age : -Math.expm1(-drag * age) / drag;
  }

  /** How far it has dropped by then. */
  double dropped(double age, double coasted) {
    return gravity * (drag < 1e-4 ? age * age / 2 : (age - coasted) / drag);
  }
}
