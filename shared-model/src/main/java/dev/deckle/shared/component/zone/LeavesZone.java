package dev.deckle.shared.component.zone;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The middle of something has left a zone, or it was taken out of play while inside.")
@Label("Leaves a zone")
@Says("{who} leaves {zone}")
public record LeavesZone(
    @Doc("An object with a zone.") @Needs(Zone.class) Target zone,
    @Doc("What must leave it.") Target who)
    implements Event {
  public LeavesZone() {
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
