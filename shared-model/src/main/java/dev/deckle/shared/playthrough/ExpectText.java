package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc("Waits until a string is on the screen.")
@Label("Expect a string")
@Says("expect {string} on the screen")
public record ExpectText(@Doc("The string that must be shown.") @Nullable Ref<StringKey> string)
    implements Expectation {
  public ExpectText() {
    this(null);
  }
}
