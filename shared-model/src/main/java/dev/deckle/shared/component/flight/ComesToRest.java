package dev.deckle.shared.component.flight;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "A projectile's flight is over: it has stopped on the ground or in water, or fallen out of the level.")
@Says("{projectile} comes to rest")
public record ComesToRest(@Doc("The projectile.") @Needs(Projectile.class) Target projectile)
    implements Event {
  public ComesToRest() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return projectile;
  }
}
