package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("An object, or any piece of it, has been cut.")
@Says("{object} is cut")
public record IsCut(@Doc("The object that was cut.") @Needs(Cuttable.class) Target object)
    implements Event {
  public IsCut() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
