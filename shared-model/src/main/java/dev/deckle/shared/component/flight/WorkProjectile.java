package dev.deckle.shared.component.flight;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Takes a projectile to another stage of its flight.")
@Label("Launch, stop or reload")
@Says("{command} {projectile}")
public record WorkProjectile(
    @Doc("What is done.") @Label("Do") Order command,
    @Doc("The projectile.") @Needs(Projectile.class) Target projectile)
    implements Action {
  /** What can be done to a projectile. */
  public enum Order {
    @Doc(
        "Lets it go with the aim and the charge that it has. One that only rules work starts fully charged.")
    @Label("launch")
    LAUNCH,
    @Doc("Brings it to rest where it is.")
    @Label("stop")
    STOP,
    @Doc("Puts it back where it started, to be aimed again.")
    @Label("reload")
    RELOAD
  }

  public WorkProjectile() {
    this(Order.LAUNCH, new Target());
  }
}
