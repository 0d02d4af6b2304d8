package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Calls off a signal that was sent with a delay and has not been heard yet.")
@Label("Cancel a signal")
@Says("cancel {signal} to {to}")
public record Cancel(
    @Doc("The signal.") @Nullable Ref<Signal> signal,
    @Doc("Whom it was sent to; anything means whoever it was.") Target to)
    implements Action {
  public Cancel() {
    this(null, Target.ANYTHING);
  }
}
