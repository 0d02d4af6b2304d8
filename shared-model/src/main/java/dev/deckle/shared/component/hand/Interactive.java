package dev.deckle.shared.component.hand;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;

/**
 * A component that the player works with a hand. An object has at most one, and its children count
 * as part of it.
 */
@Label("Holdable, Slider or Hinge")
public interface Interactive extends Component {
  /** The kinds of interaction. */
  enum Manner {
    @Doc("Picking something up.")
    HOLD,
    @Doc("Moving a drawer or a bolt.")
    SLIDE,
    @Doc("Moving a door, a lever or a valve.")
    TURN,
    @Doc("Pressing a button.")
    PRESS,
    @Doc("Reading a note.")
    READ;

    /** Whether the hand stays closed on it, and moves it. */
    public boolean isGrip() {
      return this == HOLD || isGuided();
    }

    /** Whether it is a slider's or a hinge's. */
    public boolean isGuided() {
      return this == SLIDE || this == TURN;
    }
  }

  Manner manner();

  /** In metres from the eyes. */
  double reach();
}
