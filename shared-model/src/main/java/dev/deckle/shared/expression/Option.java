package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;

@Doc("One of the values that a choice can have.")
public record Option(Id id, @Doc("Shown in rules.") String name) implements Named {
  public Option() {
    this(Id.random(), "option");
  }
}
