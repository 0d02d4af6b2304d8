package dev.deckle.shared.component.paint;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Removes every stroke from an object and its pieces. It does not count as erasing.")
@Label("Wash paint off")
@Says("wash the paint off {object}")
public record WashOff(@Doc("What to clean.") Target object) implements Action {
  public WashOff() {
    this(new Target());
  }
}
