package dev.deckle.shared.playthrough;

import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Asks for the next tool until the one that is wanted is in the hand.")
@Says("take {tool}")
public record TakeTool(
    @Doc("It must have been found.") @IfEmpty("no tool") @Needs(Tool.class)
        @Nullable Ref<Thing> tool)
    implements Step {
  public TakeTool() {
    this(null);
  }
}
