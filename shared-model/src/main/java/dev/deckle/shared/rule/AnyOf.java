package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;
import java.util.List;

@Doc("At least one of some conditions holds.")
@Says("any of these:")
public record AnyOf(@Doc("The conditions.") List<Condition> conditions) implements Condition {
  public AnyOf {
    conditions = List.copyOf(conditions);
  }

  public AnyOf() {
    this(List.of());
  }
}
