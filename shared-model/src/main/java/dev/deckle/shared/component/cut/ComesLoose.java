package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("A cut has left a piece of an object with no anchor.")
@Label("Piece comes loose")
public record ComesLoose(@Doc("The object that was cut.") @Nullable Ref<Thing> object)
    implements Event {
  public ComesLoose() {
    this(null);
  }
}
