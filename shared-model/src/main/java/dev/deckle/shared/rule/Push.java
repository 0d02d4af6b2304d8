package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Gives dynamic objects speed, whatever they weigh.")
@Says("push {object} {direction} at {speed}")
public record Push(
    @Doc("What is pushed.") Target object,
    @Doc("Which way.") Direction direction,
    @Doc("The speed that is added.") @Unit("m/s") Expression speed)
    implements Action {
  /** The ways that a push can go. */
  public enum Direction {
    @Label("up")
    UP,
    @Label("down")
    DOWN,
    @Label("the way it faces")
    AHEAD,
    @Label("the way the player looks")
    LOOK,
    @Label("away from self")
    AWAY,
    @Label("towards the player")
    TO_PLAYER
  }

  public Push() {
    this(new Target(), Direction.UP, Expression.of(5));
  }
}
