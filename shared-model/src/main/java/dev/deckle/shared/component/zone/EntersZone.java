package dev.deckle.shared.component.zone;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The middle of something has come inside a zone.")
@Label("Enters a zone")
@Says("{who} enters {zone}")
public record EntersZone(
    @Doc("An object with a zone.") @Needs(Zone.class) Target zone,
    @Doc("What must enter it.") Target who)
    implements Event {
  public EntersZone() {
    this(new Target(), Target.PLAYER);
  }

  @Override
  public Target subject() {
    return zone;
  }

  @Override
  public Target other() {
    return who;
  }
}
