package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Steers the projectile that the player rides one way for a time, or until it comes to rest.")
@Says("steer at heading {heading} and pitch {pitch} for {time}")
public record Steer(
    @Doc("To the right of -Z.") @Unit("°") @Range(min = -180, max = 180) double heading,
    @Doc("Up from level.") @Unit("°") @Range(min = -89, max = 89) double pitch,
    @Doc("How long at most.") @Unit("s") @Range(min = 0, max = 3600) double time,
    @Doc("Whether the button is held, for thrust.") boolean boosts)
    implements Step {
  public Steer() {
    this(0, 0, 1, false);
  }
}
