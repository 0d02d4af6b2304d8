package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * Takes a capsule of some height over steps and slopes, along walls, and up and down through the
 * air.
 */
record Footwork(Sweep sweep, Build build, double height) {
  /** How far ground may drop away in one step and still be followed, at the least. */
  private static final double CLING = 0.1;

  /**
   * A surface whose normal points down by less than this is a wall to slip along, and not a
   * ceiling.
   */
  private static final double OVERHANG = 0.4;

  /** How near to the feet's level an edge is taken to be the ground that they were on. */
  private static final double SAME_LEVEL = 0.004;

  private static final int MOST_SLIDES = 3;

  /** Where a move through the air ended, and whether a ceiling or the ground ended it. */
  record Flight(Vec3 feet, boolean stopped) {}

  Flight rise(Vec3 feet, double distance) {
    Vec3 motion = Vec3.UP.times(distance);
    Sweep.Hit hit = cast(feet, Vec3.UP.times(distance + Sweep.SKIN)).orElse(null);
    if (hit == null) {
      return new Flight(feet.plus(motion), false);
    }
    if (hit.normal().y() > -OVERHANG) {
      Vec3 aside =
          hit.normal()
              .horizontal()
              .unit()
              .times(Sweep.SKIN - distance * hit.normal().y() / hit.normal().horizontal().length());
      Vec3 beside = slide(feet, aside, true);
      if (cast(beside, motion).isEmpty()) {
        return new Flight(beside.plus(motion), false);
      }
    }
    return new Flight(advance(feet, motion), true);
  }

  Flight drop(Vec3 feet, double distance) {
    Vec3 motion = Vec3.UP.times(-distance);
    Sweep.Hit hit =
        distance > 0 ? cast(feet, Vec3.UP.times(-distance - Sweep.SKIN)).orElse(null) : null;
    if (hit == null) {
      return new Flight(feet.plus(motion), false);
    }
    if (isWalkable(hit)) {
      return new Flight(restingOn(hit, feet, distance + Sweep.SKIN), true);
    }
    Vec3 slid = slide(feet, motion, false);
    // Wedged between two steep faces: count it as standing, or there would be no jumping out.
    boolean wedged = distance > Sweep.SKIN && slid.y() >= feet.y() - 1e-4;
    return new Flight(wedged ? feet : slid, wedged);
  }

  /**
   * Lifts, strides and lowers; where that is held up, as under a pipe, strides along the ground
   * instead. Empty where the ground has ended.
   */
  Optional<Vec3> walk(Vec3 feet, Vec3 stride) {
    // Enough for the steepest slope, even with no steps.
    double climb = stride.length() * StrictMath.tan(Math.toRadians(build.steepestSlope()));
    if (climb == 0) {
      return footing(feet, feet, 0);
    }
    Vec3 lifted = advance(feet, Vec3.UP.times(Math.max(build.stepHeight(), climb + Sweep.SKIN)));
    Optional<Vec3> over = footing(slide(lifted, stride, true), feet, climb);
    double gone =
        over.map(rest -> rest.minus(feet).dot(stride.unit())).orElse(Double.NEGATIVE_INFINITY);
    return gone >= stride.length() - 1e-6
        ? over
        : footing(slide(feet, stride, true), feet, climb)
            .filter(rest -> rest.minus(feet).dot(stride.unit()) > gone + 1e-6)
            .or(() -> over);
  }

  /** Goes straight, and stops short of the first thing in the way. */
  Vec3 advance(Vec3 from, Vec3 motion) {
    Vec3 probe = motion.plus(motion.unit().times(Sweep.SKIN));
    return cast(from, probe).map(hit -> from.plus(freePart(probe, hit))).orElse(from.plus(motion));
  }

  /** Goes as far as it can, and then along what is in the way; {@code level} keeps the height. */
  Vec3 slide(Vec3 from, Vec3 motion, boolean level) {
    Vec3 at = from;
    Vec3 left = motion;
    for (int i = 0; i < MOST_SLIDES && left.length() > 1e-6 && left.dot(motion) > 0; i++) {
      Vec3 probe = left.plus(left.unit().times(Sweep.SKIN));
      Sweep.Hit hit = cast(at, probe).orElse(null);
      if (hit == null) {
        return at.plus(left);
      }
      Vec3 normal = level ? hit.normal().horizontal().unit() : hit.normal();
      Vec3 free = freePart(probe, hit);
      at = at.plus(free);
      // Leaning a little away from the surface stops the next cast from grazing it again.
      Vec3 along = left.minus(free).without(normal);
      left = along.plus(normal.times(0.01 * along.length()));
    }
    return at;
  }

  private Optional<Vec3> footing(Vec3 from, Vec3 before, double climb) {
    double cling = Math.max(CLING, 1.5 * climb);
    double depth = from.y() - before.y() + Math.max(cling, build.stepHeight()) + Sweep.SKIN;
    Sweep.Hit hit = cast(from, Vec3.UP.times(-depth)).orElse(null);
    if (hit == null) {
      return Optional.empty();
    }
    Vec3 rest = restingOn(hit, from, depth);
    double touched = rest.y() + build.radius() * (1 - hit.normal().y());
    boolean sinks = rest.y() < before.y() - 1e-4;
    if (sinks
        && hit.normal().y() < 1 - 1e-4
        && Math.abs(touched - before.y()) < SAME_LEVEL
        && !hasStepBelow(from, hit, depth)) {
      // A round foot would roll off a ledge, so it is kept level while it has the edge under it.
      return before.y() - rest.y() < build.radius() / 2
          ? Optional.of(from.withAxis(1, before.y()))
          : Optional.empty();
    }
    if (isWalkable(hit)) {
      // Past this it is the edge of something too high, which a round foot could creep over.
      return touched - before.y()
              <= Math.max(build.stepHeight(), climb + build.radius() * (1 - hit.normal().y()))
                  + Sweep.SKIN
          ? Optional.of(rest)
          : Optional.empty();
    }
    return isEdgeOfStep(rest, hit, before) ? Optional.of(rest) : Optional.empty();
  }

  private boolean hasStepBelow(Vec3 from, Sweep.Hit edge, double depth) {
    Vec3 beyond =
        advance(from, edge.normal().horizontal().unit().times(build.radius() + 2 * Sweep.SKIN));
    return cast(beyond, Vec3.UP.times(-depth)).filter(this::isWalkable).isPresent();
  }

  /** A round foot meets a step's edge at a steep angle, so look for level ground just past it. */
  private boolean isEdgeOfStep(Vec3 rest, Sweep.Hit hit, Vec3 before) {
    double top = before.y() + build.stepHeight() + Sweep.SKIN;
    Vec3 above = rest.withAxis(1, top);
    Vec3 across = hit.normal().horizontal().times(-build.radius());
    return cast(above, across).isEmpty()
        && cast(above.plus(across), Vec3.UP.times(rest.y() - top - Sweep.SKIN))
            .filter(this::isWalkable)
            .isPresent();
  }

  private Optional<Sweep.Hit> cast(Vec3 feet, Vec3 motion) {
    return sweep.cast(feet, height, motion);
  }

  private boolean isWalkable(Sweep.Hit hit) {
    return hit.normal().y() >= StrictMath.cos(Math.toRadians(build.steepestSlope())) - 1e-3;
  }

  private static Vec3 freePart(Vec3 probe, Sweep.Hit hit) {
    return probe.unit().times(Math.max(0, probe.length() * hit.share() - Sweep.SKIN));
  }

  private static Vec3 restingOn(Sweep.Hit hit, Vec3 from, double depth) {
    return from.plus(Vec3.UP.times(Sweep.SKIN - depth * hit.share()));
  }
}
