package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CrouchDown;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Hold;
import dev.deckle.shared.playthrough.HopTo;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.KeepHolding;
import dev.deckle.shared.playthrough.LetGo;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.Press;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.playthrough.StandUp;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.playthrough.WidgetStep;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes a track down as steps, more or less closely. */
final class Draft {
  private static final long PAUSE_TICKS = Simulation.ticks(0.3);
  private static final long TAP_TICKS = Simulation.ticks(0.3);

  /** In metres: a player who gets further without walking has fallen, or been carried. */
  private static final double RIDE = 0.6;

  /** In metres: how far about an object the player may shuffle without that being a walk. */
  private static final double LINGER = 1.2;

  /** In metres: heights that differ by less are the same. */
  private static final double LEVEL = 0.1;

  /**
   * How closely to follow the player.
   *
   * @param slack how far a walk may stray from theirs, in metres
   * @param hops whether to keep jumps that reach nothing and land as high as they began
   * @param byName whether to walk to objects and not to points, and to stand still once a level is
   *     won
   * @param timed whether to do each thing no earlier than they did
   */
  record Care(double slack, boolean hops, boolean byName, boolean timed) {}

  private final List<Track.Moment> moments;
  private final Care care;
  private final List<Step> steps = new ArrayList<>();

  /** Where the player has walked since the last step, which ended at the first of them. */
  private final List<Vec3> path = new ArrayList<>();

  /** What must wait for a jump to land, or for the player to get well past a line. */
  private final List<Step> later = new ArrayList<>();

  private final Set<String> keptHeld = new HashSet<>();

  /** Whether the last step walked to an object, and the player has not left it yet. */
  private boolean lingering;

  private int stopAt = -1;
  private int stillSince;
  private boolean jumping;

  /**
   * How long the button was down in the jump under way, in seconds; 0 where that did not cut it
   * short.
   */
  private double press;

  private boolean crouching;
  private boolean won;

  private Draft(List<Track.Moment> moments, Care care) {
    this.moments = moments;
    this.care = care;
  }

  static List<Step> of(List<Track.Moment> moments, Care care) {
    Draft draft = new Draft(moments, care);
    for (int tick = 0; tick < moments.size(); tick++) {
      draft.take(tick);
    }
    if (!moments.isEmpty()) {
      draft.stop(moments.get(moments.size() - 1).to(), false);
      draft.afterLongPause(moments.size() - 1);
    }
    return List.copyOf(draft.steps);
  }

  private void take(int tick) {
    Track.Moment now = moments.get(tick);
    if (path.isEmpty()) {
      path.add(now.from());
    }
    if (won
        && care.byName
        && stopAt < tick
        && !jumping
        && now.deeds().stream().noneMatch(WidgetStep.class::isInstance)) {
      stillSince = tick;
    } else {
      move(tick, now);
      act(tick, now);
    }
    if (!now.outcomes().isEmpty()) {
      afterLongPause(tick);
    }
    later.addAll(now.outcomes());
    won |= now.outcomes().contains(new ExpectWin());
    boolean byName = care.byName && now.goal() != null && !jumping;
    if (byName) {
      path.add(now.to());
      List<Vec3> corners = corners();
      corners.subList(0, corners.size() - 1).forEach(this::walkTo);
      steps.add(new WalkToObject(now.goal()));
      path.clear();
      lingering = true;
    } else if (now.reached() || !now.outcomes().isEmpty()) {
      stopAt = tick + Track.OVERRUN_TICKS;
    }
    if (byName || now.tookAway() || (jumping ? now.grounded() : tick == stopAt)) {
      if (now.tookAway() && now.isMoving() && !byName) {
        path.add(now.to());
      }
      stop(now.to(), jumping);
      jumping = false;
    }
    if (now.tookAway()) {
      path.clear();
      lingering = false;
      won = false;
      stillSince = tick + 1;
    }
  }

  private void move(int tick, Track.Moment now) {
    boolean jumps = now.jumped() && (care.hops || !isHop(tick));
    if (!jumping && (jumps || now.isMoving())) {
      resume(tick);
      if (jumps) {
        if (lingering) {
          path.add(now.from());
        }
        stop(now.from(), false);
        keepTime(now);
        jumping = true;
        press = shortPress(tick);
        lingering = false;
      } else if (!lingering || now.to().distance(path.get(0)) > LINGER) {
        path.add(now.to());
        lingering = false;
      }
    }
    if (jumping || now.isMoving()) {
      stillSince = tick + 1;
    }
  }

  private double shortPress(int takeOff) {
    int release = takeOff + 1;
    while (release < moments.size()
        && moments.get(release).input().actions().contains(InputFrame.JUMP)) {
      release++;
    }
    Track.Moment first = moments.get(takeOff);
    boolean rising =
        moments.subList(takeOff, release).stream()
            .allMatch(
                moment ->
                    (moment.to().y() - moment.from().y()) * (first.to().y() - first.from().y())
                        > 0);
    return rising ? Numbers.round((release - takeOff) * Simulation.TICK, 3) : 0;
  }

  private boolean isHop(int takeOff) {
    return moments.subList(takeOff, moments.size()).stream()
        .filter(moment -> moment.grounded() || moment.reached() || moment.tookAway())
        .findFirst()
        .filter(
            end ->
                end.grounded()
                    && !end.tookAway()
                    && Math.abs(end.to().y() - moments.get(takeOff).from().y()) < LEVEL)
        .isPresent();
  }

  private void act(int tick, Track.Moment now) {
    Set<String> before = tick == 0 ? Set.of() : moments.get(tick - 1).input().actions();
    List<Step> deeds = new ArrayList<>(now.deeds());
    for (String action : new TreeSet<>(before)) {
      if (!now.input().actions().contains(action) && keptHeld.remove(action)) {
        deeds.add(new LetGo(new Ref<>(new Id(action))));
      }
    }
    for (String action : new TreeSet<>(now.input().actions())) {
      if (!before.contains(action) && InputFrame.isNamed(action)) {
        deeds.add(press(tick, action));
      }
    }
    if (now.crouching() != crouching) {
      crouching = now.crouching();
      if (!jumping || !crouching) {
        deeds.add(crouching ? new CrouchDown() : new StandUp());
      } else if (!later.remove(new StandUp())) {
        // No step crouches in mid-air, and a jump that starts crouched goes the same way.
        steps.add(new CrouchDown());
      }
    }
    if (!deeds.isEmpty()) {
      if (!jumping) {
        resume(tick);
        stop(now.to(), false);
        keepTime(now);
        stillSince = tick + 1;
      }
      if (deeds.get(0) instanceof SetSlider slide
          && !steps.isEmpty()
          && steps.get(steps.size() - 1) instanceof SetSlider earlier
          && earlier.equals(Descriptor.with(slide, "value", earlier.value()))) {
        // Only the end of a drag is kept.
        steps.remove(steps.size() - 1);
      }
      (jumping ? later : steps).addAll(deeds.stream().filter(this::isNeeded).toList());
    }
  }

  /** Someone who taps again and again need not turn to the same spot each time. */
  private boolean isNeeded(Step deed) {
    int last = steps.size() - 1;
    while (last >= 0
        && (steps.get(last) instanceof Press || steps.get(last) instanceof WaitUntil)) {
      last--;
    }
    return !(deed instanceof LookAt && last >= 0 && steps.get(last).equals(deed));
  }

  private Step press(int tick, String action) {
    Ref<InputAction> input = new Ref<>(new Id(action));
    List<Track.Moment> down =
        moments.subList(tick, moments.size()).stream()
            .takeWhile(moment -> moment.input().actions().contains(action))
            .toList();
    if (down.size() < TAP_TICKS) {
      return new Press(input);
    }
    if (down.stream()
        .noneMatch(moment -> moment.isMoving() || moment.jumped() || moment.tookAway())) {
      return new Hold(
          input, Numbers.clamp(Numbers.round(down.size() * Simulation.TICK, 2), 0, 600));
    }
    keptHeld.add(action);
    return new KeepHolding(input);
  }

  /** The player does something again, perhaps after standing still. */
  private void resume(int tick) {
    if (tick - stillSince < PAUSE_TICKS) {
      return;
    }
    Track.Moment now = moments.get(tick);
    boolean rode = moments.get(stillSince).from().distance(now.from()) > RIDE;
    if (rode || care.timed) {
      stop(now.from(), false);
      if (rode && now.grounded()) {
        steps.add(moments.get(tick - 1).standing());
      }
      keepTime(now);
    }
  }

  private void keepTime(Track.Moment now) {
    if (care.timed) {
      waitFor(now.time());
    }
  }

  /** An expectation only waits so long by itself. */
  private void afterLongPause(int tick) {
    if (tick - stillSince > Simulation.ticks(Expectations.PATIENCE - 5)) {
      stop(moments.get(tick).from(), false);
      waitFor(Math.floor(moments.get(tick).time() - 3));
    }
  }

  private void waitFor(double time) {
    double rounded = Numbers.round(time, 2);
    Step wait =
        new WaitUntil(
            Numbers.clamp(Math.ceil(rounded + 1), Expectations.PATIENCE, 3600),
            new Compare(
                new Expression(Builtin.TIME.word()), Comparison.AT_LEAST, Expression.of(rounded)));
    if (steps.isEmpty() || !steps.get(steps.size() - 1).equals(wait)) {
      steps.add(wait);
    }
  }

  /** Writes down the way so far, and what was waiting for it. */
  private void stop(Vec3 at, boolean landed) {
    if (landed) {
      steps.add(
          press > 0
              ? new HopTo(at.rounded(2), Math.min(press, HopTo.LONGEST))
              : new JumpTo(at.rounded(2)));
    } else if (path.size() > 1) {
      corners().forEach(this::walkTo);
    }
    steps.addAll(later);
    later.clear();
    path.clear();
    path.add(at);
    stopAt = -1;
  }

  private void walkTo(Vec3 point) {
    steps.add(new WalkTo(point.rounded(2)));
  }

  /** The path's turning points and its end, by Ramer, Douglas and Peucker. */
  private List<Vec3> corners() {
    List<Vec3> corners = new ArrayList<>();
    addCorners(0, path.size() - 1, corners);
    return corners;
  }

  private void addCorners(int first, int last, List<Vec3> corners) {
    Vec3 line = path.get(last).minus(path.get(first)).horizontal();
    int furthest = first;
    double most = care.slack;
    for (int i = first + 1; i < last; i++) {
      Vec3 offset = path.get(i).minus(path.get(first)).horizontal();
      double distance =
          offset.distance(
              line.unit().times(Numbers.clamp(offset.dot(line.unit()), 0, line.length())));
      if (distance > most) {
        furthest = i;
        most = distance;
      }
    }
    if (furthest == first) {
      corners.add(path.get(last));
    } else {
      addCorners(first, furthest, corners);
      addCorners(furthest, last, corners);
    }
  }
}
