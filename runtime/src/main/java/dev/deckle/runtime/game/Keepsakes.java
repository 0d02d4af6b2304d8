package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Keeping;
import java.util.Optional;
import java.util.SortedMap;

/** The parts of a level's world, as a save holds them. */
public interface Keepsakes {
  /** By their names: each is what was kept, or the JSON of that. */
  SortedMap<String, Object> parts();

  /** Empty where the save has no such part. */
  Optional<Keeping.Reader> part(String name);
}
