package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc(
    "Takes objects out of play, with all that is under them, until they are shown. Their rules still run.")
@Says("hide {object}")
public record Hide(@Doc("The objects to hide.") Target object) implements Action {
  public Hide() {
    this(new Target());
  }
}
