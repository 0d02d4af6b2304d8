package dev.deckle.shared.movement;

import dev.deckle.shared.math.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds out whether a character can get from one place to another in one jump, by playing the jumps
 * that could do it.
 */
public record Reach(Walker walker, double speed, Vec3 takeOff, Vec3 landing) {
  /** The game's own. */
  public static final int TICKS_PER_SECOND = 90;

  private static final double TICK = 1.0 / TICKS_PER_SECOND;

  /** How near to the landing, in metres, counts as there: across, and in height. */
  private static final double THERE = 0.1;

  private static final double LEVEL = 0.25;
  private static final int LONGEST = 30 * TICKS_PER_SECOND;
  private static final int STUCK = 3;
  private static final int HOLDS = 6;

  /**
   * How one leap went.
   *
   * @param path the feet, before the first tick and after each
   * @param offGround the first tick that began in the air
   * @param hindered whether something was in the way in the air, or the run-up ended at a wall
   */
  public record Trial(
      Leap leap, List<Vec3> path, boolean arrives, int offGround, boolean hindered) {}

  /** A leap that arrives, or else the one that comes nearest. */
  public Trial best() {
    List<Trial> trials = trials();
    return trials.stream()
        .filter(Trial::arrives)
        .findFirst()
        .orElseGet(() -> trials.stream().min(Comparator.comparingDouble(this::miss)).orElseThrow());
  }

  /** How near to the landing it comes, in metres. */
  public double miss(Trial trial) {
    return trial.path.stream().mapToDouble(landing::distance).min().orElseThrow();
  }

  /**
   * Full jumps from the mark, from the edge and from as late as counts; and where something hinders
   * one, lower, crouched and delayed ones. It ends at the first that arrives.
   */
  public List<Trial> trials() {
    Build build = walker.build();
    int full = (int) Math.ceil(build.arc().fullPress() / TICK) + 1;
    Trial walk = tried(new Leap(0, 0, 0, false));
    int edge = Math.max(0, Math.min(walk.offGround, walk.path.size() - STUCK) - 1);
    int late =
        edge + (walk.offGround < walk.path.size() ? (int) (build.coyoteTime() / TICK + 1e-9) : 0);
    List<Trial> trials = new ArrayList<>();
    Deque<Leap> leaps =
        IntStream.of(0, edge, late)
            .distinct()
            .mapToObj(runUp -> new Leap(runUp, full, 0, false))
            .collect(Collectors.toCollection(ArrayDeque::new));
    int plain = leaps.size();
    while (!leaps.isEmpty()) {
      Trial trial = tried(leaps.remove());
      trials.add(trial);
      if (trial.arrives) {
        return trials;
      }
      if (trial.hindered && trials.size() <= plain) {
        leaps.addAll(variants(trial.leap, edge));
      }
    }
    trials.add(walk);
    return trials;
  }

  public Trial tried(Leap leap) {
    Stance stance = Stance.standing(takeOff);
    List<Vec3> path = new ArrayList<>(List.of(takeOff));
    int offGround = LONGEST;
    int stuck = 0;
    boolean hindered = false;
    for (int tick = 0; tick < LONGEST; tick++) {
      Intent intent = leap.intent(tick, stance.feet(), landing, speed, TICK);
      Stance next = walker.step(stance, intent, TICK).stance();
      Vec3 moved = next.feet().minus(stance.feet());
      boolean bumped =
          stance.phase() == Stance.Phase.JUMPING
              && next.phase() == Stance.Phase.FALLING
              && next.time() == 0;
      hindered |= bumped || moved.horizontal().distance(intent.velocity().times(TICK)) > 1e-3;
      stuck =
          next.grounded()
                  && moved.length() < 0.05 * speed * TICK
                  && tick >= leap.runUp() + leap.pause()
              ? stuck + 1
              : 0;
      offGround = next.grounded() ? offGround : Math.min(offGround, tick + 1);
      stance = next;
      path.add(stance.feet());
      boolean below =
          stance.phase() == Stance.Phase.FALLING
              && tick > leap.runUp()
              && stance.feet().y() < Math.min(landing.y(), takeOff.y()) - walker.build().height();
      if (isThere(stance.feet(), stance.grounded()) || below || stuck >= STUCK) {
        break;
      }
    }
    return new Trial(leap, path, isThere(stance.feet(), stance.grounded()), offGround, hindered);
  }

  public boolean isThere(Vec3 feet, boolean grounded) {
    return grounded
        && feet.minus(landing).horizontal().length() < THERE
        && Math.abs(feet.y() - landing.y()) < LEVEL;
  }

  private List<Leap> variants(Leap full, int edge) {
    int rise = (int) (walker.build().arc().riseTime(JumpArc.FULL_HOLD) / TICK);
    List<Leap> leaps = new ArrayList<>();
    for (boolean crouched :
        walker.build().crouch() == null ? List.of(false) : List.of(false, true)) {
      IntStream.rangeClosed(0, HOLDS)
          .map(i -> Math.max(1, full.hold() * i / HOLDS))
          .distinct()
          .forEach(hold -> leaps.add(new Leap(full.runUp(), hold, 0, crouched)));
      IntStream.of(rise / 3, 2 * rise / 3)
          .forEach(pause -> leaps.add(new Leap(full.runUp(), full.hold(), pause, crouched)));
      if (full.runUp() == edge && edge > 0) {
        IntStream.of(rise / 3, 2 * rise / 3, rise)
            .filter(early -> early < edge)
            .forEach(early -> leaps.add(new Leap(edge - early, full.hold(), 0, crouched)));
      }
    }
    leaps.remove(full);
    return leaps;
  }
}
