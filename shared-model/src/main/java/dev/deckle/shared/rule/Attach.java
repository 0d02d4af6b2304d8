package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Fastens objects to another where they are, so that they move with it.")
@Says("attach {object} to {carrier}")
public record Attach(
    @Doc("What is fastened.") Target object, @Doc("What carries it.") Target carrier)
    implements Action {
  public Attach() {
    this(new Target(), Target.PLAYER);
  }
}
