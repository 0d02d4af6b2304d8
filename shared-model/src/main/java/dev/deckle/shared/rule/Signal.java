package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;

@Doc("A message that one rule sends and others wait for.")
public record Signal(Id id, @Doc("Shown in rules.") String name) implements Named {
  public Signal() {
    this(Id.random(), "signal");
  }
}
