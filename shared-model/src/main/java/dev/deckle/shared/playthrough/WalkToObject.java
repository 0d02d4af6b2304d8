package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc(
    "Walks straight at an object until the player stands at its middle, bumps into it, or has collected it.")
@Label("Walk to an object")
@Says("walk to {object}")
public record WalkToObject(@Doc("Where to go.") @Nullable Ref<Thing> object) implements Step {
  public WalkToObject() {
    this(null);
  }
}
