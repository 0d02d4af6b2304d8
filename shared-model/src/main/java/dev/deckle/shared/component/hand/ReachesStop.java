package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("A slider or a hinge has come to one of its ends, or to a detent.")
@Label("Slider or hinge reaches")
@Says("{object} reaches {stop}")
public record ReachesStop(
    @Doc("An object with a slider or a hinge.") @Needs(Guide.class) Target object,
    @Doc("Which place.") Stop stop)
    implements Event {
  /** The places where a slider or a hinge clicks. */
  public enum Stop {
    @Doc("Its most value.")
    @Label("its open end")
    OPEN,
    @Doc("Its least value.")
    @Label("its shut end")
    SHUT,
    @Doc("A detent between its ends.")
    @Label("a detent")
    BETWEEN,
    @Doc("Either end, or a detent.")
    @Label("any stop")
    ANY
  }

  public ReachesStop() {
    this(new Target(), Stop.OPEN);
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public @Nullable Object topic() {
    return stop == Stop.ANY ? null : stop;
  }
}
