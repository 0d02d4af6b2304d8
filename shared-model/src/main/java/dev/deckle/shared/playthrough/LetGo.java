package dev.deckle.shared.playthrough;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Lets go of an input that an earlier step kept holding.")
@Label("Let go of an input")
@Says("let go of {input}")
public record LetGo(@Doc("The input.") @Nullable Ref<InputAction> input) implements Step {
  public LetGo() {
    this(null);
  }
}
