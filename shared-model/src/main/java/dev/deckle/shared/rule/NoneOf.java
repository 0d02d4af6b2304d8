package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import java.util.List;

@Doc("Not one of some conditions holds.")
@Label("Not")
@Says("none of these:")
public record NoneOf(@Doc("The conditions.") List<Condition> conditions) implements Condition {
  public NoneOf {
    conditions = List.copyOf(conditions);
  }

  public NoneOf() {
    this(List.of());
  }
}
