package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc("Waits until a string is on the screen.")
public record ExpectText(@Doc("The string that must be shown.") @Nullable Ref<StringKey> string)
    implements Step {
  public ExpectText() {
    this(null);
  }
}
