package dev.deckle.shared.component.hand;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "The player can turn it about one line, as a door, a lever or a valve. It passes through what is fixed, and its limits stop it.")
public record Hinge(
    @Doc("A point on the line, in its own space.") @Unit("m") @Range(min = -1000, max = 1000)
        Vec3 pivot,
    @Doc(
            "The line's direction, in its own space. Seen from its tip, the hinge opens anticlockwise.")
        @Range(min = -1000, max = 1000)
        Vec3 axis,
    @Doc("How far back it can turn from where it is placed.")
        @Unit("°")
        @Range(min = -36_000, max = 0)
        @Live
        double least,
    @Doc("How far it opens from where it is placed. 1080 is three turns.")
        @Unit("°")
        @Range(min = 0, max = 36_000)
        @Live
        double most,
    @Doc("From how far away it can be taken. At 0 it cannot.")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach,
    @Doc("Pulls it after the hand. A heavy Body slows it.") Spring spring,
    @Doc("At 0 it swings on for ever, and at 1 it is stiff and stops at once.")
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
  public Hinge() {
    this(Vec3.ZERO, Vec3.UP, 0, 100, 2.4, new Spring(4, 1), 0.25, 0, 1, false, false);
  }

  @Override
  public Manner manner() {
    return Manner.TURN;
  }

  @Override
  public Pose displaced(double value, Vec3 scale) {
    Quat turn = Quat.around(direction(), value);
    return new Pose(pivot.times(scale).minus(turn.turn(pivot.times(scale))), turn);
  }

  /** How far from the line a mesh reaches, which is at its final size. */
  public double radius(Mesh mesh, Vec3 scale) {
    Vec3 on = pivot.times(scale);
    Vec3 along = direction();
    return mesh.points().stream()
        .mapToDouble(point -> point.minus(on).without(along).length())
        .max()
        .orElse(0);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("snap") || detents > 1;
  }

  @Override
  public double fastest() {
    return 900;
  }
}
