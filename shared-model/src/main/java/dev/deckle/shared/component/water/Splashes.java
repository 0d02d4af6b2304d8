package dev.deckle.shared.component.water;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Something loose, or the player, has come into some water.")
@Label("Enters water")
@Says("{who} splashes into {water}")
public record Splashes(
    @Doc("What must enter it.") Target who,
    @Doc("An object with Water.") @Needs(Water.class) Target water)
    implements Event {
  public Splashes() {
    this(Target.ANYTHING, new Target());
  }

  @Override
  public Target subject() {
    return who;
  }

  @Override
  public Target other() {
    return water;
  }
}
