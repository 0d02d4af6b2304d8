package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc(
    "Shows a string for a while, in place of the last one said. A variable's name in braces in the text is replaced by its value.")
@Says("say {string} for {time}")
public record Say(
    @Doc("The string.") @Nullable Ref<StringKey> string,
    @Doc("How long it stays.") @Unit("s") @Range(min = 0.1, max = 3600) double time)
    implements Action {
  public Say() {
    this(null, 3);
  }
}
