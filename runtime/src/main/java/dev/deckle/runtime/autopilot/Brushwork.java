package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The steps that paint and erase. */
record Brushwork(Game game, Steering steering) {
  /** How fast the aim goes, in metres a second. */
  private static final double PACE = 1.5;

  /** Where a brush is on each tick of its way through some points, at a pace in metres a second. */
  static List<Vec3> aims(List<Vec3> points, double pace) {
    if (points.isEmpty()) {
      throw new Task.Failed("expected to draw, but the step has no points");
    }
    List<Vec3> aims = new ArrayList<>(List.of(points.get(0)));
    for (int i = 1; i < points.size(); i++) {
      int ticks =
          (int)
              Numbers.clamp(
                  Math.ceil(points.get(i - 1).distance(points.get(i)) / (pace * Simulation.TICK)),
                  1,
                  10.0 * Simulation.TICKS_PER_SECOND);
      for (int tick = 1; tick <= ticks; tick++) {
        aims.add(points.get(i - 1).towards(points.get(i), (double) tick / ticks));
      }
    }
    return aims;
  }

  Task drawThrough(List<Vec3> points) {
    List<Vec3> aims = aims(points, PACE);
    boolean[] painted = {false};
    return tick -> {
      int along = tick - Steering.TURN_TICKS;
      painted[0] |= along > 0 && paintedSpot(game.world()).isPresent();
      if (along <= aims.size()) {
        steering.turnTo(aims.get(Math.min(Math.max(0, along), aims.size() - 1)), tick);
        return Optional.of(frame(along >= 0 && along < aims.size()));
      }
      if (!painted[0]) {
        throw failure(
            "draw from " + points.get(0), Brush.class, "nothing that it paints was in reach there");
      }
      return Optional.empty();
    };
  }

  Task eraseAt(Vec3 point) {
    int[] marks = {0};
    return tick -> {
      if (tick == Steering.TURN_TICKS) {
        marks[0] = marks(game.world());
      }
      if (tick == Steering.TURN_TICKS + 1 && marks(game.world()) >= marks[0]) {
        throw failure("erase at " + point, Eraser.class, "no paint or glue was in reach there");
      }
      if (tick > Steering.TURN_TICKS + 1) {
        return Optional.empty();
      }
      steering.turnTo(point, tick);
      return Optional.of(frame(tick == Steering.TURN_TICKS));
    };
  }

  /** Where the first hand's brush is painting. */
  static Optional<Wield.Spot> paintedSpot(World world) {
    return world
        .tools()
        .wield(0)
        .filter(wield -> wield.trigger() && wield.tool().source().has(Brush.class))
        .flatMap(Wield::spot)
        .filter(spot -> !world.paintwork().wetOn(spot.entity()).isEmpty());
  }

  /** How many strokes and blobs there are. */
  static int marks(World world) {
    return world.dabs().all().size()
        + world.entities().stream().mapToInt(entity -> world.paintwork().on(entity).size()).sum();
  }

  private InputFrame frame(boolean trigger) {
    InputFrame idle = steering.idle();
    return idle.withHands(idle.hand().pressing(trigger, idle.hand().grip()), idle.otherHand());
  }

  private Task.Failed failure(String wish, Class<? extends Tool> kind, String otherwise) {
    boolean armed = game.world().inHand().filter(tool -> tool.source().has(kind)).isPresent();
    return new Task.Failed(
        "expected to "
            + wish
            + ", but "
            + (armed ? otherwise : "the player holds no " + Words.noun(kind)));
  }
}
