package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Sends a signal to the rules that wait for it.")
@Label("Send a signal")
@Says("send {signal} to {to} after {delay}")
public record Send(
    @Doc("The signal.") @Nullable Ref<Signal> signal,
    @Doc("Whose rules hear it; anything means every rule.") Target to,
    @Doc("How long until it is heard.") @Unit("s") Expression delay)
    implements Action {
  public Send() {
    this(null, Target.ANYTHING, Expression.of(0));
  }
}
