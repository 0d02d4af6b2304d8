package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("A screen is shown over the game.")
@Label("Screen is shown")
@Says("the screen {screen} is shown")
public record IsShown(@Doc("The screen.") @Nullable Ref<Screen> screen) implements Condition {
  public IsShown() {
    this(null);
  }
}
