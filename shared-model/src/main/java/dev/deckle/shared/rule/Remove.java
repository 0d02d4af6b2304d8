package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Takes an object out of the level, with any pieces that were cut from it.")
public record Remove(@Doc("The object to take out.") @Nullable Ref<Thing> object)
    implements Action {
  public Remove() {
    this(null);
  }
}
