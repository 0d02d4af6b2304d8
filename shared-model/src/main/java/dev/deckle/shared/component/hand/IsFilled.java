package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("An object has settled in a socket.")
@Label("Socket is filled")
@Says("{socket} takes {item}")
public record IsFilled(
    @Doc("An object with a socket.") @Needs(Socket.class) Target socket,
    @Doc("What is put in.") Target item)
    implements Event {
  public IsFilled() {
    this(new Target(), Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return socket;
  }

  @Override
  public Target other() {
    return item;
  }
}
