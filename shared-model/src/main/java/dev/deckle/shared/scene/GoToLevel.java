package dev.deckle.shared.scene;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Leaves this level for another. The run's and the save's variables come along.")
@Says("go to {level}")
public record GoToLevel(@Doc("The level.") @Nullable Ref<Level> level) implements Action {
  public GoToLevel() {
    this(null);
  }
}
