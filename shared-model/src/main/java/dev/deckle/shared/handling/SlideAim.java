package dev.deckle.shared.handling;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;

/**
 * Where a look puts something that slides. All is in one space.
 *
 * @param grip where it was taken hold of
 * @param axis of length 1
 * @param eye where it was seen from then
 * @param down the bottom of the view then, of length 1
 */
public record SlideAim(Vec3 grip, Vec3 axis, Vec3 eye, Vec3 down) {
  /**
   * The sine of the least angle between the axis and the line of sight at which the grip is
   * followed exactly.
   */
  public static final double GRAZING = 0.25;

  /** In distances to the grip for each radian of look. */
  private static final double FASTEST = 6;

  /**
   * A look that is further from the grip than this cosine counts as no further, so that looking
   * away has no edge.
   */
  private static final double ASIDE = 0.2;

  /** Metres along the axis from the grip. The look's direction has length 1. */
  public double offset(Ray look) {
    // Walking along the axis takes the thing along, so it is seen from the same angle however far
    // it goes.
    double walked = look.origin().minus(eye).dot(axis);
    Vec3 sight = grip.plus(axis.times(walked)).minus(look.origin());
    Vec3 ahead = sight.unit();
    double turn =
        StrictMath.atan2(
            look.direction().dot(seen(axis, ahead, down)),
            Math.max(look.direction().dot(ahead), ASIDE));
    double slant = StrictMath.acos(Numbers.clamp(ahead.dot(axis) * Math.signum(turn), -1, 1));
    double meeting = meeting(slant, Math.abs(turn));
    return walked
        + sight.length() * Math.copySign(Math.min(meeting, Math.abs(turn) / GRAZING), turn);
  }

  /**
   * Where a look that has turned from the grip meets the axis, by the sine rule, in distances to
   * the grip. That runs away towards the vanishing point, so from where it gets too fast it goes on
   * evenly.
   */
  private static double meeting(double slant, double turn) {
    double followed =
        Numbers.clamp(slant - StrictMath.asin(Math.sqrt(StrictMath.sin(slant) / FASTEST)), 0, turn);
    return (followed == 0 ? 0 : StrictMath.sin(followed) / StrictMath.sin(slant - followed))
        + FASTEST * (turn - followed);
  }

  /**
   * The way in which a direction runs across the view. One that points at the eye runs down it, as
   * the floor does.
   */
  static Vec3 seen(Vec3 direction, Vec3 ahead, Vec3 down) {
    Vec3 across = direction.without(ahead);
    double plain = Math.min(1, 2 * across.length() / GRAZING);
    return across
        .unit()
        .times(plain)
        .minus(down.without(ahead).times(direction.dot(ahead) * (1 - plain)));
  }
}
