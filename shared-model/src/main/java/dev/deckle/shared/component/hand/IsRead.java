package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has begun to read a note.")
@Label("Note is read")
@Says("{note} is read")
public record IsRead(@Doc("An object with a note.") @Needs(Note.class) Target note)
    implements Event {
  public IsRead() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return note;
  }
}
