package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Brings hidden objects back where they were.")
@Says("show {object}")
public record Show(@Doc("The objects to show.") Target object) implements Action {
  public Show() {
    this(new Target());
  }
}
