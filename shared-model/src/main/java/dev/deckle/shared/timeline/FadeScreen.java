package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import java.util.Optional;
import java.util.function.Function;

@Doc("Fades a colour in over the whole picture, and leaves it there until the timeline is stopped.")
public record FadeScreen(
    @Doc("The colour to fade to.") Colour colour,
    @Doc("How much it hides at the end.") @Unit("%") @Range(min = 0, max = 100) double opacity)
    implements Layered {
  public FadeScreen() {
    this(Colour.BLACK, 60);
  }

  @Override
  public Optional<Layer> layer(double progress, Function<Ref<StringKey>, String> words) {
    return Optional.of(new Layer.Tint(colour, Numbers.clamp(progress * opacity / 100, 0, 1)));
  }
}
