package dev.deckle.shared.playthrough;

import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Waits until the game is in a level. The steps after it name that level's objects.")
@Label("Expect a level")
@Says("expect to be in {level}")
public record ExpectLevel(@Doc("The level.") @Nullable Ref<Level> level) implements Expectation {
  public ExpectLevel() {
    this(null);
  }
}
