package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has tried a slider or a hinge that is locked.")
@Label("Is tried while locked")
@Says("{object} is tried while locked")
public record Rattles(@Doc("An object with a slider or a hinge.") @Needs(Guide.class) Target object)
    implements Event {
  public Rattles() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
