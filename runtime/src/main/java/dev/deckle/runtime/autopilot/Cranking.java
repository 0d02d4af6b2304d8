package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Words;

/** Watches a slider or a hinge on its way to a value, for whichever kind of hand works it. */
final class Cranking {
  private static final long PATIENCE = Simulation.ticks(4);

  private final Game game;
  private final Entity entity;
  private final double wanted;
  private final double tolerance;
  private double best = Double.POSITIVE_INFINITY;
  private double value;
  private double speed;
  private int gained;

  Cranking(Game game, Entity entity, double wanted) {
    this.game = game;
    this.entity = entity;
    this.wanted = wanted;
    tolerance = entity.source().has(Hinge.class) ? 0.5 : 0.002;
    value = game.world().read(entity.id(), Readout.VALUE);
  }

  double value() {
    return value;
  }

  double speed() {
    return speed;
  }

  /** Once a tick. It fails the step where the thing is stuck, or no longer held. */
  boolean isDone(int tick, boolean held) {
    double last = value;
    value = game.world().read(entity.id(), Readout.VALUE);
    speed = (value - last) / Simulation.TICK;
    double gap = Math.abs(wanted - value);
    if (gap <= tolerance && (Math.abs(speed) < 10 * tolerance || !held)) {
      return true;
    }
    if (gap < best - tolerance) {
      best = gap;
      gained = tick;
    }
    if (!held || tick - gained > PATIENCE) {
      String unit = entity.source().has(Hinge.class) ? "°" : " m";
      throw new Task.Failed(
          "expected to move "
              + Words.quoted(entity.source().name())
              + " to "
              + Numbers.brief(wanted)
              + unit
              + ", but it "
              + (game.world().read(entity.id(), Readout.LOCKED) > 0
                  ? "was locked"
                  : held ? "stuck" : "slipped from the hand")
              + " at "
              + Numbers.brief(value, 2)
              + unit);
    }
    return false;
  }

  /**
   * How much further to ask for in this tick, easing off for the spring's lag. A little at the end
   * presses it home.
   */
  double step(double fastest) {
    double gap = wanted - value;
    return Numbers.clamp(
            5 * (gap - 0.15 * speed) + Math.copySign(4 * tolerance, gap), -fastest, fastest)
        * Simulation.TICK;
  }
}
