package dev.deckle.shared.vision;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

@Doc(
    "Colours that players must tell apart. Problems warns of any two that look alike with some kind of colour blindness.")
public record ColourSet(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc(
            "How different each two must look, where black is 100 from white. Small or quick things need more than 8.")
        @Label("Difference")
        @Range(min = 1, max = 50)
        double leastDifference,
    @Doc(
            "Whether they must also differ for players who see little or no colour, which takes a difference in lightness.")
        @Label("In grey too")
        boolean inGrey,
    @Doc("Each is compared with all the others.") @Hidden List<MeaningfulColour> colours)
    implements Asset {
  public ColourSet {
    colours = List.copyOf(colours);
  }

  public ColourSet() {
    this(Id.random(), "Colour set", 8, true, List.of());
  }

  public ColourSet withColours(List<MeaningfulColour> changed) {
    return new ColourSet(id, name, leastDifference, inGrey, changed);
  }

  public ColourSet without(Predicate<MeaningfulColour> unwanted) {
    return withColours(colours.stream().filter(unwanted.negate()).toList());
  }

  /** The kinds of vision that it is checked for. */
  public List<Vision> kinds() {
    return Stream.of(Vision.values())
        .filter(kind -> inGrey || (kind != Vision.ACHROMATOPSIA && kind != Vision.ACHROMATOMALY))
        .toList();
  }

  public boolean tooAlike(Colour one, Colour other) {
    return Difference.between(one, other) < leastDifference;
  }

  public List<Vision> confusing(Colour one, Colour other) {
    return kinds().stream().filter(kind -> tooAlike(kind.sees(one), kind.sees(other))).toList();
  }
}
