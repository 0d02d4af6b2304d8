package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Takes away a screen that is shown over the game.")
@Says("hide the screen {screen}")
public record HideScreen(@Doc("The screen.") @Nullable Ref<Screen> screen) implements Action {
  public HideScreen() {
    this(null);
  }
}
