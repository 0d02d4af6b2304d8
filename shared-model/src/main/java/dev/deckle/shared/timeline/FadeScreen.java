package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.screen.Layer;

@Doc("Fades a colour in over the whole picture, and leaves it there.")
public record FadeScreen(
    @Doc("The colour to fade to.") Colour colour,
    @Doc("How much it hides at the end.") @Unit("%") @Range(min = 0, max = 100) double opacity)
    implements Effect {
  public FadeScreen() {
    this(Colour.BLACK, 60);
  }

  @Override
  public void stage(double progress, Staging staging) {
    staging.draw(new Layer.Tint(colour, progress * opacity / 100));
  }
}
