package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "Shows a screen over the game, and over the others of its kind, until it is hidden or the level ends.")
@Says("show the screen {screen}")
public record ShowScreen(@Doc("The screen.") @Nullable Ref<Screen> screen) implements Action {
  public ShowScreen() {
    this(null);
  }
}
