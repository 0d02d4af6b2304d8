package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Part;
import java.util.List;

@Doc("Every string of the game, in the order of the table.")
@Label("Strings")
public record StringKeys(@Doc("The rows of the table.") List<StringKey> keys) implements Part {
  public StringKeys {
    keys = List.copyOf(keys);
  }

  public StringKeys() {
    this(List.of());
  }
}
