package dev.deckle.shared.component.move;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("A mover has come to a point of its path.")
@Label("Mover arrives")
@Says("{object} arrives at {point}")
public record Arrives(
    @Doc("An object with a mover.") @Needs(Mover.class) Target object,
    @Doc("Which point.") Point point)
    implements Event {
  /** The points of a path. */
  public enum Point {
    @Doc("The last point of its path.")
    @Label("the end")
    END,
    @Doc("Where it started.")
    @Label("the start")
    START,
    @Doc("Any but the start and the end.")
    @Label("a point between")
    BETWEEN,
    @Doc("Every point, the start included.")
    @Label("any point")
    ANY
  }

  public Arrives() {
    this(new Target(), Point.END);
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public @Nullable Object topic() {
    return point == Point.ANY ? null : point;
  }
}
