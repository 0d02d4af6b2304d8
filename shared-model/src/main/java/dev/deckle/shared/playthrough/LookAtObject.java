package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Turns the view to the middle of an object.")
@Label("Look at an object")
@Says("look at {object}")
public record LookAtObject(@Doc("What to look at.") @Nullable Ref<Thing> object) implements Step {
  public LookAtObject() {
    this(null);
  }
}
