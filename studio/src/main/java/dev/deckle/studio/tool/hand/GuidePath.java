package dev.deckle.studio.tool.hand;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Lens;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The line that a slider or a hinge is drawn as: a track from its leading face, an arc, or for
 * several turns a spiral.
 */
public final class GuidePath {
  /** In pixels: the least that an arc's radius looks, and how far the axis stands out. */
  private static final double SMALLEST = 44;

  /** The share of its radius that a spiral gains in a turn, and in all of them. */
  private static final double GAIN = 0.22;

  private static final double MOST_GAIN = 0.9;

  private final Workpiece piece;
  private final Guide guide;

  /** In the object's own space at its final size, as {@link #arm} is. */
  private final Vec3 centre;

  private final Vec3 arm;
  private final double standOut;

  public GuidePath(Workpiece piece, Guide guide, Lens lens) {
    this.piece = piece;
    this.guide = guide;
    Bounds box = piece.box();
    Vec3 axis = guide.direction();
    double least = SMALLEST * lens.metresPerPixel(piece.middle());
    double half = box.exitOf(new Ray(box.centre(), axis));
    if (guide instanceof Hinge hinge) {
      Vec3 out = box.centre().minus(hinge.pivot().times(piece.scale())).without(axis);
      Vec3 way =
          out.length() < 0.05 * box.diagonal()
              ? Vec3.UP.without(axis).length() > 0.5
                  ? Vec3.UP.without(axis).unit()
                  : Vec3.RIGHT.without(axis).unit()
              : out.unit();
      centre = box.centre().minus(out);
      arm = way.times(Math.max(least, out.dot(way) + box.exitOf(new Ray(box.centre(), way))));
      standOut = half + least;
    } else {
      // A button's leading face is the one that is buried.
      centre = box.centre().plus(axis.times(piece.object().has(Guide.class) ? half : -half));
      arm = Vec3.ZERO;
      standOut = guide.most() + least;
    }
  }

  public Guide guide() {
    return guide;
  }

  /** On the axis, where a track has the value 0 or an arc has its middle. */
  public Vec3 centre() {
    return piece.pose().toWorld(centre);
  }

  public Vec3 axis() {
    return piece.pose().rotation().turn(guide.direction());
  }

  public Vec3 tip() {
    return centre().plus(axis().times(standOut));
  }

  public Vec3 at(double value) {
    if (guide instanceof Slider) {
      return centre().plus(axis().times(value));
    }
    double turns = (guide.most() - guide.least()) / 360;
    double gain = turns > 0.95 ? Math.min(GAIN * turns, MOST_GAIN) * guide.share(value) : 0;
    return piece
        .pose()
        .toWorld(centre.plus(Quat.around(guide.direction(), value).turn(arm.times(1 + gain))));
  }

  /** From end to end. */
  public List<Vec3> line() {
    double range = guide.most() - guide.least();
    int steps = guide instanceof Slider ? 1 : (int) Numbers.clamp(range / 6, 2, 2400);
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i -> at(guide.least() + range * i / steps))
        .toList();
  }

  /** A value for people: 0.4 m, 100°, or 1080° (3 turns). */
  public static String words(Guide guide, double value) {
    if (guide instanceof Slider) {
      return Numbers.brief(value, 3) + " m";
    }
    String turns = Numbers.brief(Math.abs(value) / 360, 1);
    return Numbers.brief(value, 0)
        + "°"
        + (Math.abs(value) < 360 ? "" : " (" + turns + (turns.equals("1") ? " turn)" : " turns)"));
  }
}
