package dev.deckle.shared.component.paint;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("The eraser has removed a stroke from an object, or from any piece of it.")
@Says("a stroke on {object} is erased")
public record StrokeIsErased(@Doc("The object that had the stroke.") Target object)
    implements Event {
  public StrokeIsErased() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
