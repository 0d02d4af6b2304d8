package dev.deckle.runtime.game;

import dev.deckle.runtime.mechanic.cut.Anchoring;
import dev.deckle.runtime.mechanic.cut.Snipping;
import dev.deckle.runtime.mechanic.player.Walking;
import dev.deckle.runtime.mechanic.zone.ZoneWatch;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.World;
import java.util.List;
import java.util.function.Function;

/** Every mechanic, in the order in which they run. */
final class Mechanics {
  static final List<Function<World, Mechanic>> ORDER =
      List.of(Walking::new, Anchoring::new, Snipping::new, ZoneWatch::new);

  private Mechanics() {}
}
