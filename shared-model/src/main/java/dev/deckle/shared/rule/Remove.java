package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Takes objects out of the level for good, with all that is under them.")
@Says("remove {object}")
public record Remove(@Doc("The objects to take out.") Target object) implements Action {
  public Remove() {
    this(new Target());
  }
}
