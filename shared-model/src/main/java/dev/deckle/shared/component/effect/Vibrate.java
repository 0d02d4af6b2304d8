package dev.deckle.shared.component.effect;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Makes the player's VR controllers vibrate. Handling things and using tools does so by itself.")
@Says("vibrate {hands} with strength {strength} for {time}")
public record Vibrate(
    @Doc("Which controllers.") Which hands,
    @Doc("From 0 to 1.") @Range(min = 0, max = 1) double strength,
    @Doc("How long it lasts.") @Unit("s") @Range(min = 0.01, max = 5) double time)
    implements Action {
  /** The player chooses which hand is the main one. */
  public enum Which {
    BOTH_HANDS,
    THE_MAIN_HAND,
    THE_OTHER_HAND
  }

  public Vibrate() {
    this(Which.BOTH_HANDS, 0.6, 0.15);
  }
}
