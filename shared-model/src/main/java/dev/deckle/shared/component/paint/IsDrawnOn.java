package dev.deckle.shared.component.paint;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("The brush has finished a stroke on an object, or on any piece of it.")
@Says("{object} is drawn on")
public record IsDrawnOn(@Doc("The object that has the stroke.") Target object) implements Event {
  public IsDrawnOn() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
