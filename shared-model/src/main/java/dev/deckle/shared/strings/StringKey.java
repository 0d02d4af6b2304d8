package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;

@Doc("A text that the game shows, whatever the language.")
@Label("String")
public record StringKey(
    Id id,
    @Doc("How designers find it. Renaming keeps its translations and uses.") @Label("Key")
        String name,
    @Doc("What a translator should know about it.") String note)
    implements Named {
  public StringKey() {
    this(Id.random(), "new.string", "");
  }
}
