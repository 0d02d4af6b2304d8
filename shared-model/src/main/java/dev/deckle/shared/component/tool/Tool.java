package dev.deckle.shared.component.tool;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Label;

/**
 * A component that the player picks up and works with. Its model points along -Z, and is held at
 * its origin.
 */
@Label("Tool")
public interface Tool extends Component {
  /** In metres from the eyes, for a hand that works by a ray. */
  double reach();

  double pickUpDistance();

  /** Whether a tracked hand works it by touching, with no trigger. */
  default boolean worksByTouchAlone() {
    return true;
  }
}
