package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Aims the projectile that the player rides, holds the button until it is charged enough, and lets go.")
@Says("shoot at heading {heading} and pitch {pitch}, with charge {charge}")
public record Shoot(
    @Doc("To the right of -Z.") @Unit("°") @Range(min = -180, max = 180) double heading,
    @Doc("Up from level.") @Unit("°") @Range(min = -89, max = 89) double pitch,
    @Doc("1 is full.") @Range(min = 0, max = 1) double charge)
    implements Step {
  public Shoot() {
    this(0, 30, 1);
  }
}
