package dev.deckle.shared.scene;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Still fog, which hides things more the further off they are.")
public record Fog(
    @Doc("Gives it a colour of its own. Otherwise it has the horizon's.") boolean ownColour,
    @Doc("What far things fade into, and the foot of the sky with them.") @Live Colour colour,
    @Doc("Nothing nearer to the eye than this is fogged.")
        @Label("Clear for")
        @Unit("m")
        @Range(min = 0, max = 2000)
        @Live
        double start,
    @Doc("How much further off a thing is half hidden. Less is thicker.")
        @Unit("m")
        @Range(min = 1, max = 5000)
        @Live
        double distance,
    @Doc("Lets it lie low, so that tall things stand out of it.") @Label("Lies low") boolean low,
    @Doc("The height up to which it is at its thickest.")
        @Unit("m")
        @Range(min = -5000, max = 5000)
        @Live
        double level,
    @Doc("Above its level, it thins by half in each such height.")
        @Label("Thins in")
        @Unit("m")
        @Range(min = 0.1, max = 1000)
        @Live
        double thinning)
    implements Conditional {
  public Fog() {
    this(false, new Colour(0xdcebf2), 0, 130, false, 0, 4);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "colour" -> ownColour;
      case "level", "thinning" -> low;
      default -> true;
    };
  }
}
