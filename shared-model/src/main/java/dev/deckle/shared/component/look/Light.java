package dev.deckle.shared.component.look;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Shines in every direction, and casts no shadow. Those that matter most to the picture are drawn: 6, 12 or 24, by the quality.")
public record Light(
    @Doc("The colour of its light.") @Live Colour colour,
    @Doc("At 1, what is close by is lit as the sun would light it.") @Range(min = 0, max = 20) @Live
        double strength,
    @Doc("How far its light reaches.") @Unit("m") @Range(min = 0.1, max = 1000) @Live double reach)
    implements Component {
  public Light() {
    this(new Colour(0xffd9a0), 1.5, 6);
  }
}
