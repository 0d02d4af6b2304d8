package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has pressed a button.")
@Label("Button is pressed")
@Says("{button} is pressed")
public record IsPushed(@Doc("An object with a button.") @Needs(PushButton.class) Target button)
    implements Event {
  public IsPushed() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return button;
  }
}
