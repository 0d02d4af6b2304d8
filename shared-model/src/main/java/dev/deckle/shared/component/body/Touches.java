package dev.deckle.shared.component.body;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc(
    "Two things have come into contact. One with no Body is touched by the box round its model, but never counts as “anything”.")
@Says("{object} touches {against}")
public record Touches(
    @Doc("One of the two.") Target object, @Doc("What it must touch.") Target against)
    implements Event {
  public Touches() {
    this(Target.PLAYER, new Target());
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public Target other() {
    return against;
  }
}
