package dev.deckle.shared.component.flight;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A projectile has left its launcher.")
@Label("Is launched")
@Says("{projectile} is launched")
public record IsLaunched(@Doc("The projectile.") @Needs(Projectile.class) Target projectile)
    implements Event {
  public IsLaunched() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return projectile;
  }
}
