package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Two things have been joined by glue. A second blob between the same two is not heard.")
@Label("Gets glued")
@Says("{object} gets glued to {to}")
public record GetsGlued(
    @Doc("One of the two.") @Needs(Body.class) Target object,
    @Doc("The other.") @Label("Other object") @Needs(Body.class) Target to)
    implements Event {
  public GetsGlued() {
    this(new Target(), Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public Target other() {
    return to;
  }
}
