package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Targetable;

@Doc("A label for objects, by which a rule can treat them all alike.")
public record Tag(Id id, @Doc("Shown in rules.") String name) implements Targetable {
  public Tag() {
    this(Id.random(), "tag");
  }
}
