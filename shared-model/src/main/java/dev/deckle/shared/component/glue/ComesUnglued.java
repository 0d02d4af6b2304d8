package dev.deckle.shared.component.glue;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("The last blob between two things has been erased, cut away or torn off.")
@Says("{object} comes unglued from {from}")
public record ComesUnglued(@Doc("One of the two.") Target object, @Doc("The other.") Target from)
    implements Event {
  public ComesUnglued() {
    this(new Target(), Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public Target other() {
    return from;
  }
}
