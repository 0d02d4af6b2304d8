package dev.deckle.shared.playthrough;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Taps one of the game's inputs.")
@Label("Press an input")
@Says("press {input}")
public record Press(@Doc("The input.") @Nullable Ref<InputAction> input) implements Step {
  public Press() {
    this(null);
  }
}
