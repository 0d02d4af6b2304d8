package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Shakes the picture, less and less. It never changes where the player aims.")
@Says("shake {what} with strength {strength} for {time}")
public record Shake(
    @Doc("The world, the screens over it, or both.") Tremor.Shaken what,
    @Doc("0.5 is a tap, 1 a thud and 4 an explosion.") @Range(min = 0, max = Tremor.STRONGEST)
        double strength,
    @Doc("How long it takes to die away.") @Unit("s") @Range(min = 0.05, max = 60) double time)
    implements Action {
  public Shake() {
    this(Tremor.Shaken.CAMERA, 1, 0.4);
  }
}
