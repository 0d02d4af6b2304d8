package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Looks at a button or a note, and clicks.")
@Label("Press or read an object")
@Says("press or read {object}")
public record Use(@Doc("It must be in reach.") @Nullable Ref<Thing> object) implements HandStep {
  public Use() {
    this(null);
  }
}
