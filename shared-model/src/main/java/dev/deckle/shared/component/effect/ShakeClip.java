package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.timeline.Flourish;

@Doc("Shakes the picture, less and less until the clip's end.")
@Label("Shake")
public record ShakeClip(
    @Doc("The world, the screens over it, or both.") Tremor.Shaken what,
    @Doc("0.5 is a tap, 1 a thud and 4 an explosion.") @Range(min = 0, max = Tremor.STRONGEST)
        double strength)
    implements Flourish {
  public ShakeClip() {
    this(Tremor.Shaken.BOTH, 1);
  }
}
