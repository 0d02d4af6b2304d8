package dev.deckle.shared.playthrough;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Holds one of the game's inputs down through the steps that follow, until one lets go of it.")
@Label("Keep holding an input")
@Says("keep holding {input}")
public record KeepHolding(@Doc("The input.") @Nullable Ref<InputAction> input) implements Step {
  public KeepHolding() {
    this(null);
  }
}
