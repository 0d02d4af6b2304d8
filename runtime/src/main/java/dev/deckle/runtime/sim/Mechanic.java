package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import java.util.Optional;

/** The behaviour of one kind of component. */
public interface Mechanic {
  default void beforePhysics(InputFrame input) {}

  default void afterPhysics() {}

  /** Called at once for every event, its own included. */
  default void hear(SimEvent event) {}

  /** Carries out a rule's action, and says whether it was one of its own. */
  default boolean obey(Action action, Orders orders) {
    return false;
  }

  /** Works out a rule's condition, if it is one of its own. */
  default Optional<Finding> judge(Condition condition, Orders orders) {
    return Optional.empty();
  }
}
