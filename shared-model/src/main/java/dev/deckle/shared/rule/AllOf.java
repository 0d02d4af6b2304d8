package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;
import java.util.List;

@Doc("Every one of some conditions holds.")
@Says("all of these:")
public record AllOf(@Doc("The conditions.") List<Condition> conditions) implements Condition {
  public AllOf {
    conditions = List.copyOf(conditions);
  }

  public AllOf() {
    this(List.of());
  }
}
