package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The last blob between two things has been erased, cut away or torn off.")
@Says("{object} comes unglued from {from}")
public record ComesUnglued(
    @Doc("One of the two.") @Needs(Body.class) Target object,
    @Doc("The other.") @Label("Other object") @Needs(Body.class) Target from)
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
