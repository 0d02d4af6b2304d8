package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has picked up a tool.")
@Label("Tool is picked up")
@Says("{tool} is picked up")
public record PickedUp(@Doc("The tool.") @Needs(Scissors.class) Target tool) implements Event {
  public PickedUp() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return tool;
  }
}
