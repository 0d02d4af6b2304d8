package dev.deckle.shared.component.body;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Two things that were touching have parted, or one was taken out of play.")
@Says("{object} stops touching {against}")
public record StopsTouching(
    @Doc("One of the two.") Target object, @Doc("What it was touching.") Target against)
    implements Event {
  public StopsTouching() {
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
