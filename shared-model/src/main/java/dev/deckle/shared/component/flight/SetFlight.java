package dev.deckle.shared.component.flight;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Boosts, slows, turns or refuels a projectile. Expressions read its .speed, .facing, .pitch, .charge and .fuel.")
@Label("Change a flight")
@Says("change the {state} of {projectile} {change} {value}")
public record SetFlight(
    @Doc("Whether the value is added, or takes the old one's place.") How change,
    @Doc("What is changed.") State state,
    @Doc("The projectile.") @Needs(Projectile.class) Target projectile,
    @Doc("A negative value takes away.") Expression value)
    implements Action {
  /** The ways of changing a number. */
  public enum How {
    @Label("by")
    RAISE,
    @Label("to")
    SET
  }

  /** What a rule can change of a flight. */
  public enum State {
    @Doc(
        "In metres a second. Raising it is a boost. It does nothing before the launch, or at rest.")
    @Label("speed")
    SPEED,
    @Doc("Its speed upwards, in metres a second. Setting it is a spring.")
    @Label("climb")
    CLIMB,
    @Doc("Its aim or its course, in degrees to the right of -Z.")
    @Label("heading")
    HEADING,
    @Doc("Its aim or its course, in degrees up from level.")
    @Label("pitch")
    PITCH,
    @Doc("From 0 to 1, before the launch.")
    @Label("charge")
    CHARGE,
    @Doc("The seconds of thrust that are left in flight.")
    @Label("fuel")
    FUEL
  }

  public SetFlight() {
    this(How.RAISE, State.SPEED, new Target(), Expression.of(10));
  }
}
