package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Frees objects from what carries them. A dynamic one falls again.")
@Says("detach {object}")
public record Detach(@Doc("What is freed.") Target object) implements Action {
  public Detach() {
    this(new Target());
  }
}
