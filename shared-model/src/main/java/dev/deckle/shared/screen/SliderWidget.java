package dev.deckle.shared.screen;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("Lets the player set a number.")
@Label("Slider")
public record SliderWidget(
    @Doc("The number that it shows and sets.") @IfEmpty("None") @Nullable Ref<Variable> variable,
    @Doc("The value at its left end.") @Range(min = -1e9, max = 1e9) double least,
    @Doc("The value at its right end.") @Range(min = -1e9, max = 1e9) double most,
    @Doc("How much one notch, or one press of a key, changes it.") @Range(min = 0.0001, max = 1e9)
        double step)
    implements Setter {
  public SliderWidget() {
    this(null, 0, 100, 5);
  }

  /** From 0 at the left to 1 at the right. */
  public double shareOf(double value) {
    return most > least ? Numbers.clamp((value - least) / (most - least), 0, 1) : 0;
  }

  /** The notch that is nearest to a share of its length. Both ends are notches. */
  public double valueAt(double share) {
    return share >= 1
        ? most
        : Numbers.round(
            Math.min(most, least + Numbers.snap(Math.max(0, share) * (most - least), step)), 6);
  }

  /** The share of its length that is some notches on from another. */
  public double nudged(double share, int notches) {
    return most > least ? share + notches * step / (most - least) : 0;
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain
        .with("framing", plain.framing().fixed(280, 36).padded(6, 6))
        .with("colour", new Colour(0x5b9cf5))
        .with("corners", 18.0);
  }

  @Override
  public Variable.Holds needs() {
    return Variable.Holds.NUMBER;
  }
}
