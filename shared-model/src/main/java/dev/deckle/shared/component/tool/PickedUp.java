package dev.deckle.shared.component.tool;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has found a tool, and picked it up for the first time.")
@Label("Tool is picked up")
@Says("{tool} is picked up")
public record PickedUp(@Doc("The tool.") @Needs(Tool.class) Target tool) implements Event {
  public PickedUp() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return tool;
  }
}
