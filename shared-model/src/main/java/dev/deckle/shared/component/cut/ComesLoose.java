package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A cut has freed a piece of an object that was not loose before.")
@Label("Piece comes loose")
@Says("a piece of {object} comes loose")
public record ComesLoose(@Doc("The object that was cut.") @Needs(Cuttable.class) Target object)
    implements Event {
  public ComesLoose() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
