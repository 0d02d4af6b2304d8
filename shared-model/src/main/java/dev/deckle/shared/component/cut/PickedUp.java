package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("The player has picked up a tool.")
@Label("Tool is picked up")
public record PickedUp(@Doc("The tool.") @Nullable Ref<Thing> tool) implements Event {
  public PickedUp() {
    this(null);
  }
}
