package dev.deckle.runtime.mechanic.move;

import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.move.Arrives;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.Route;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.function.Consumer;

/**
 * How far a mover has got. It travels in stretches, each from one stop to the next, and eases each
 * as a whole.
 */
final class Journey {
  private Mover settings;
  private Route route;
  private boolean running;
  private double distance;
  private int direction = 1;

  /** The corner that it will come to first, and the one where this stretch ends. */
  private int next = 1;

  private int goal;
  private double stretchStart;

  /** Of the stretch's time. At 1 there is no stretch under way. */
  private double share = 1;

  private long waitTicks;

  /** Whether it stops for good at the end of this stretch. */
  private boolean sent;

  Journey(Mover settings) {
    this.settings = settings;
    route = new Route(settings);
    running = settings.startsMoving();
  }

  /**
   * A journey in a save. {@code length} is its route's, to notice that the designer has changed
   * that.
   */
  record Kept(
      double length,
      int last,
      boolean running,
      double distance,
      int direction,
      int next,
      int goal,
      double stretchStart,
      double share,
      long waitTicks,
      boolean sent) {}

  Kept keep() {
    return new Kept(
        route.length(),
        route.last(),
        running,
        distance,
        direction,
        next,
        goal,
        stretchStart,
        share,
        waitTicks,
        sent);
  }

  /** Says whether the route is still the one that was kept. */
  boolean restore(Kept kept) {
    if (kept.length != route.length() || kept.last != route.last()) {
      return false;
    }
    running = kept.running;
    distance = kept.distance;
    direction = kept.direction;
    next = kept.next;
    goal = kept.goal;
    stretchStart = kept.stretchStart;
    share = kept.share;
    waitTicks = kept.waitTicks;
    sent = kept.sent;
    return true;
  }

  /** From where it started, along its own axes. */
  Vec3 offset() {
    return route.at(distance);
  }

  boolean isRunning() {
    return running && route.length() > 0;
  }

  double progress() {
    return route.length() == 0 ? 0 : distance / route.length();
  }

  /** A new path is begun from its start. */
  void follow(Mover changed) {
    if (!changed.points().equals(settings.points()) || changed.travels() != settings.travels()) {
      running |= changed.startsMoving();
      route = new Route(changed);
      distance = 0;
      direction = 1;
      next = 1;
      share = 1;
      sent = false;
    }
    settings = changed;
  }

  void start() {
    sent = false;
    running = next <= route.last();
  }

  void stop() {
    running = false;
  }

  void sendTo(int point) {
    int corner = Math.max(0, Math.min(point, settings.points().size()));
    if (!sent || goal != corner) {
      direction = route.distanceTo(corner) < distance ? -1 : 1;
      next = corner;
      while (next - direction >= 0
          && next - direction <= route.last()
          && isAhead(next - direction)) {
        next -= direction;
      }
      beginStretch(corner);
    }
    sent = true;
    running = true;
    waitTicks = 0;
  }

  void advance(Consumer<Arrives.Point> arrivals) {
    if (!isRunning() || waitTicks-- > 0) {
      return;
    }
    if (share == 1) {
      beginStretch(settings.pointWait() > 0 ? next : direction > 0 ? route.last() : 0);
    }
    double length = route.distanceTo(goal) - stretchStart;
    share =
        length == 0
            ? 1
            : Math.min(1, share + settings.speed() * Simulation.TICK / Math.abs(length));
    distance =
        share == 1
            ? route.distanceTo(goal)
            : stretchStart + length * Numbers.clamp(settings.easing().apply(share), 0, 1);
    for (; next != goal && !isAhead(next); next += direction) {
      arrivals.accept(kindOf(next));
    }
    if (share == 1) {
      arrivals.accept(kindOf(goal));
      endStretch();
    }
  }

  private boolean isAhead(int corner) {
    return (route.distanceTo(corner) - distance) * direction > 0;
  }

  private void beginStretch(int corner) {
    goal = corner;
    stretchStart = distance;
    share = 0;
  }

  private void endStretch() {
    boolean atLast = goal == route.last();
    if (settings.travels() != Mover.Travels.THERE_AND_BACK || goal == 0) {
      direction = 1;
    } else if (atLast) {
      direction = -1;
    }
    next = goal + direction;
    if (atLast && settings.travels() == Mover.Travels.LOOP) {
      distance = 0;
      next = 1;
    }
    running = !sent && next <= route.last();
    waitTicks =
        running
            ? Simulation.ticks(atLast || goal == 0 ? settings.endWait() : settings.pointWait())
            : 0;
    sent = false;
  }

  private Arrives.Point kindOf(int corner) {
    int points = settings.points().size();
    return corner == 0 || corner > points
        ? Arrives.Point.START
        : corner == points ? Arrives.Point.END : Arrives.Point.BETWEEN;
  }
}
