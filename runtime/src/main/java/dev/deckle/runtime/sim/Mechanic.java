package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.InputFrame;

/** The behaviour of one kind of component. */
public interface Mechanic {
  default void beforePhysics(InputFrame input) {}

  default void afterPhysics() {}

  /** Called at once for every event, its own included. */
  default void hear(SimEvent event) {}
}
