package dev.deckle.shared.linking;

import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.function.Function;

/** Moves a character that overlaps something a little, to the nearest place where it may be put. */
public final class Nudge {
  /** In metres. */
  public static final double FURTHEST = 0.24;

  private static final int RINGS = 3;
  private static final int DIRECTIONS = 12;
  private static final int HALVINGS = 5;

  private Nudge() {}

  /**
   * What there is at the centre itself, unless that overlaps and a legal place is near. {@code
   * query} takes a centre.
   */
  public static Prospect from(Vec3 centre, Function<Vec3, Prospect> query) {
    Prospect wanted = query.apply(centre);
    if (wanted.verdict() != Prospect.Verdict.OVERLAPS) {
      return wanted;
    }
    for (int ring = 0; ring < RINGS; ring++) {
      Prospect nearest = null;
      for (int i = 0; i < DIRECTIONS; i++) {
        Vec3 step =
            Quat.around(Vec3.BACK, 360.0 * i / DIRECTIONS).turn(Vec3.UP).times(FURTHEST / RINGS);
        Prospect found =
            firstClear(centre.plus(step.times(ring)), centre.plus(step.times(ring + 1)), query);
        if (found.isLegal()
            && (nearest == null
                || found.centre().distance(centre) < nearest.centre().distance(centre))) {
          nearest = found;
        }
      }
      if (nearest != null) {
        return nearest;
      }
    }
    return wanted;
  }

  /** Where it first overlaps nothing, on the way out from one point to another. */
  private static Prospect firstClear(Vec3 from, Vec3 to, Function<Vec3, Prospect> query) {
    Prospect clear = query.apply(to);
    Vec3 blocked = from;
    for (int i = 0; i < HALVINGS && clear.blockers().isEmpty(); i++) {
      Vec3 between = blocked.towards(clear.centre(), 0.5);
      Prospect tried = query.apply(between);
      if (tried.blockers().isEmpty()) {
        clear = tried;
      } else {
        blocked = between;
      }
    }
    return clear;
  }
}
