package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("What was in a socket has been taken out, or has gone.")
@Label("Socket is emptied")
@Says("{socket} is emptied")
public record IsEmptied(@Doc("An object with a socket.") @Needs(Socket.class) Target socket)
    implements Event {
  public IsEmptied() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return socket;
  }
}
