package dev.deckle.shared.component.flight;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A projectile has struck something solid, or skipped off water. Sliding along does not count.")
@Says("{projectile} bounces off {off}")
public record Bounces(
    @Doc("The projectile.") @Needs(Projectile.class) Target projectile,
    @Doc("What it strikes. For the terrain, that is the object with the Landscape.") @Label("Off")
        Target off)
    implements Event {
  public Bounces() {
    this(Target.ANYTHING, Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return projectile;
  }

  @Override
  public Target other() {
    return off;
  }
}
