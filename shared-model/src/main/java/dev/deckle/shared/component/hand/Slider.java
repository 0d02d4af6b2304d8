package dev.deckle.shared.component.hand;

import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "The player can slide it along one line, as a drawer or a bolt. It passes through what is fixed, and its limits stop it.")
public record Slider(
    @Doc("The way that it opens, in its own space.") @Range(min = -1000, max = 1000) Vec3 axis,
    @Doc("How far back it can go from where it is placed.")
        @Unit("m")
        @Range(min = -1000, max = 0)
        @Live
        double least,
    @Doc("How far it opens from where it is placed.") @Unit("m") @Range(min = 0, max = 1000) @Live
        double most,
    @Doc("From how far away it can be taken. At 0 it cannot.")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach,
    @Doc("Pulls it after the hand. A heavy Body slows it.") Spring spring,
    @Doc("At 0 it coasts on for ever, and at 1 it is stiff and stops at once.")
        @Range(min = 0, max = 1)
        @Live
        double friction,
    @Doc("How many places it settles in, evenly spaced from end to end. Under 2 it has none.")
        @Range(min = 0, max = 360)
        int detents,
    @Doc("At 1 it always settles in a detent, and at 0.1 only when it is left very near one.")
        @Label("Detents' pull")
        @Range(min = 0, max = 1)
        double snap,
    @Doc("It returns to where it was placed when it is let go.") boolean springsBack,
    @Doc("It only rattles, until a rule unlocks it.") @Label("Starts locked") boolean locked)
    implements Guide, Conditional {
  public Slider() {
    this(Vec3.BACK, 0, 0.4, 2.4, new Spring(4, 1), 0.4, 0, 1, false, false);
  }

  @Override
  public Manner manner() {
    return Manner.SLIDE;
  }

  @Override
  public Pose displaced(double value, Vec3 scale) {
    return Pose.ORIGIN.movedBy(direction().times(value));
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("snap") || detents > 1;
  }

  /** A faster drawer would leave small things behind. */
  @Override
  public double fastest() {
    return 1.5;
  }
}
