package dev.deckle.shared.movement;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * Walks a capsule over steps and slopes. In the air there is no gravity: the height follows the
 * jump curve to its end, and then the fall curve.
 */
public record Walker(Sweep sweep, Curve jump, Curve fall, double radius, double stepHeight) {
  /** The least upward part of a normal that can be stood on: a slope of 50 degrees. */
  private static final double WALKABLE = 0.64;

  /** How far ground may drop away in one step and still be followed. */
  private static final double CLING = 0.1;

  private static final int MOST_SLIDES = 3;

  /** Advances by {@code seconds}, at a horizontal velocity. */
  public Stance step(Stance stance, Vec3 velocity, boolean jumpPressed, double seconds) {
    Vec3 stride = velocity.times(seconds);
    if (stance.grounded() && !jumpPressed) {
      return walk(stance.feet(), stride);
    }
    Vec3 feet = slide(stance.feet(), stride, true);
    return stance.phase() == Stance.Phase.FALLING
        ? drop(feet, stance.time(), seconds)
        : rise(feet, stance.time(), seconds);
  }

  private Stance rise(Vec3 feet, double time, double seconds) {
    double until = Math.min(time + seconds, Math.max(time, jump.duration()));
    Vec3 motion = Vec3.UP.times(jump.valueAt(until) - jump.valueAt(time));
    Vec3 reached = advance(feet, motion);
    if (reached.distance(feet.plus(motion)) > 1e-9) {
      return Stance.falling(reached);
    }
    return until < jump.duration()
        ? new Stance(reached, Stance.Phase.JUMPING, until)
        : drop(reached, 0, time + seconds - until);
  }

  private Stance drop(Vec3 feet, double time, double seconds) {
    double change = fall.valueAt(time + seconds) - fall.valueAt(time);
    Optional<Sweep.Hit> hit =
        change < 0 ? sweep.cast(feet, Vec3.UP.times(change - Sweep.SKIN)) : Optional.empty();
    if (hit.isEmpty()) {
      return new Stance(advance(feet, Vec3.UP.times(change)), Stance.Phase.FALLING, time + seconds);
    }
    if (walkable(hit.get())) {
      return Stance.standing(restingOn(hit.get(), feet, Sweep.SKIN - change));
    }
    Vec3 slid = slide(feet, Vec3.UP.times(change), false);
    // Wedged between two steep faces: count it as standing, or there would be no jumping out.
    boolean wedged = change < -Sweep.SKIN && slid.y() >= feet.y() - 1e-4;
    return wedged ? Stance.standing(feet) : new Stance(slid, Stance.Phase.FALLING, time + seconds);
  }

  /** Lifts, strides and lowers; where that finds no footing, strides along the ground instead. */
  private Stance walk(Vec3 feet, Vec3 stride) {
    Vec3 lifted = advance(feet, Vec3.UP.times(stepHeight));
    return footing(slide(lifted, stride, true), feet)
        .or(() -> footing(slide(feet, stride, true), feet))
        .map(Stance::standing)
        .orElseGet(() -> Stance.falling(slide(feet, stride, true)));
  }

  private Optional<Vec3> footing(Vec3 from, Vec3 before) {
    double depth = from.y() - before.y() + CLING;
    return sweep
        .cast(from, Vec3.UP.times(-depth))
        .flatMap(
            hit -> {
              Vec3 rest = restingOn(hit, from, depth);
              return walkable(hit) || isEdgeOfStep(rest, hit, before)
                  ? Optional.of(rest)
                  : Optional.empty();
            });
  }

  /** A round foot meets a step's edge at a steep angle, so look for level ground just past it. */
  private boolean isEdgeOfStep(Vec3 rest, Sweep.Hit hit, Vec3 before) {
    double top = before.y() + stepHeight + Sweep.SKIN;
    Vec3 above = rest.withAxis(1, top);
    Vec3 across = hit.normal().horizontal().times(-radius);
    return sweep.cast(above, across).isEmpty()
        && sweep
            .cast(above.plus(across), Vec3.UP.times(rest.y() - top - Sweep.SKIN))
            .filter(Walker::walkable)
            .isPresent();
  }

  private static Vec3 restingOn(Sweep.Hit hit, Vec3 from, double depth) {
    return from.plus(Vec3.UP.times(Sweep.SKIN - depth * hit.share()));
  }

  private static boolean walkable(Sweep.Hit hit) {
    return hit.normal().y() >= WALKABLE;
  }

  /** Goes straight, and stops short of the first thing in the way. */
  private Vec3 advance(Vec3 from, Vec3 motion) {
    return sweep
        .cast(from, motion)
        .map(
            hit ->
                from.plus(
                    motion.unit().times(Math.max(0, motion.length() * hit.share() - Sweep.SKIN))))
        .orElse(from.plus(motion));
  }

  /** Goes as far as it can, and then along what is in the way; {@code level} keeps the height. */
  private Vec3 slide(Vec3 from, Vec3 motion, boolean level) {
    Vec3 at = from;
    Vec3 left = motion;
    for (int i = 0; i < MOST_SLIDES && left.length() > 1e-6 && left.dot(motion) > 0; i++) {
      Vec3 probe = left.plus(left.unit().times(Sweep.SKIN));
      Optional<Sweep.Hit> hit = sweep.cast(at, probe);
      if (hit.isEmpty()) {
        return at.plus(left);
      }
      Vec3 normal = level ? hit.get().normal().horizontal().unit() : hit.get().normal();
      Vec3 free = left.unit().times(Math.max(0, probe.length() * hit.get().share() - Sweep.SKIN));
      at = at.plus(free);
      // Leaning a little away from the surface stops the next cast from grazing it again.
      Vec3 along = left.minus(free).without(normal);
      left = along.plus(normal.times(0.01 * along.length()));
    }
    return at;
  }
}
