package dev.deckle.shared.timeline;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

@Doc(
    "Shows a string in the player's language. A variable's name in braces in the text is replaced by its value.")
public record ShowText(
    @Doc("The string to show.") @Nullable Ref<StringKey> string,
    @Doc(
            "Fade in over the clip and stay until the timeline is stopped. Otherwise it is only seen during the clip.")
        boolean stays,
    @Doc("How far up the picture it is.") @Unit("%") @Range(min = 0, max = 100) double height,
    @Doc("How tall its letters are, as a share of the picture.")
        @Unit("%")
        @Range(min = 1, max = 30)
        double size,
    @Doc("The colour of its letters.") Colour colour)
    implements Layered {
  /** The share of a passing text's clip that each of its two fades takes. */
  private static final double FADE = 0.1;

  public ShowText() {
    this(null, false, 50, 6, Colour.WHITE);
  }

  @Override
  public Optional<Layer> layer(double progress, Function<Ref<StringKey>, String> words) {
    double opacity = Math.min(1, stays ? progress : Math.min(progress, 1 - progress) / FADE);
    return string == null || opacity <= 0
        ? Optional.empty()
        : Optional.of(caption(words.apply(string), opacity));
  }

  public Layer.Caption caption(String text, double opacity) {
    return new Layer.Caption(text, height / 100, size / 100, colour, opacity);
  }
}
