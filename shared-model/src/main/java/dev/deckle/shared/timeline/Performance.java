package dev.deckle.shared.timeline;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One playing of a timeline. Starts, ends and markers are a sorted list that is gone through once a
 * lap, so each happens exactly once and in order, however time is cut into steps.
 */
public final class Performance {
  /** Ninety ticks of a ninetieth must reach a clip at 1 s. */
  private static final double SLACK = 1e-9;

  /** In seconds. A loop of no length would never let its step end. */
  public static final double SHORTEST_LAP = 0.01;

  private enum State {
    PLAYING,
    PAUSED,
    STOPPED,
    ENDED
  }

  private record Running(Clip clip, DoubleUnaryOperator pace, ClipRun run) {}

  private final Performer performer;
  private final Map<Id, Running> running = new LinkedHashMap<>();
  private Glossary glossary;
  private List<Cue> score;
  private double duration;

  /** This lap's, which differ from the score after a live edit. */
  private List<Cue> cues = List.of();

  private int next;
  private double time;
  private double speed = 1;
  private boolean loops;
  private State state = State.PLAYING;
  private boolean skipping;

  /**
   * While the performer is at work, what it asks for is noted and left to the step that is under
   * way.
   */
  private boolean busy;

  /** Nothing starts until the first step, even one of no length. */
  public Performance(Timeline timeline, Glossary glossary, Performer performer) {
    this.performer = performer;
    this.glossary = glossary;
    score = Cue.of(timeline);
    duration = timeline.duration();
    loops = timeline.loops();
    beginLap();
  }

  /** Seconds into this lap. */
  public double time() {
    return time;
  }

  public double speed() {
    return speed;
  }

  public boolean loops() {
    return loops;
  }

  public boolean isPlaying() {
    return state == State.PLAYING;
  }

  /** Whether it has ended, or been stopped. */
  public boolean isOver() {
    return state == State.ENDED || state == State.STOPPED;
  }

  public void advance(double seconds) {
    if (isPlaying()) {
      runTo(time + seconds * speed);
    }
  }

  public void setPaused(boolean paused) {
    if (state == (paused ? State.PLAYING : State.PAUSED)) {
      state = paused ? State.PAUSED : State.PLAYING;
      pauseRuns(paused);
    }
  }

  /** It never runs backwards. */
  public void setSpeed(double factor) {
    speed = factor > 0 ? factor : 0;
  }

  public void setLoops(boolean again) {
    loops = again;
  }

  /** Does all that is left of this lap at once, paused or not, and ends. */
  public void skip() {
    if (!isOver()) {
      skipping = true;
      runTo(time);
    }
  }

  /** Leaves the rest undone. */
  public void stop() {
    if (!isOver()) {
      state = State.STOPPED;
      running.values().forEach(each -> each.run.stop());
    }
  }

  /** Takes a live edit. What has begun in this lap goes on as it was, and nothing happens twice. */
  public void revise(Timeline timeline, Glossary newer) {
    glossary = newer;
    score = Cue.of(timeline);
    duration = timeline.duration();
    List<Cue> revised = new ArrayList<>(cues.subList(0, next));
    Set<Id> begun = revised.stream().map(cue -> cue.owner().id()).collect(Collectors.toSet());
    Stream.concat(
            cues.stream().skip(next).filter(cue -> begun.contains(cue.owner().id())),
            score.stream().filter(cue -> !begun.contains(cue.owner().id())))
        .sorted(Cue.ORDER)
        .forEach(revised::add);
    cues = revised;
  }

  /** One lap, as a clip of another timeline. */
  public ClipRun nested() {
    loops = false;
    return new ClipRun() {
      @Override
      public void update(double share, double progress, boolean last) {
        runTo(Math.min(1, progress) * duration);
      }

      @Override
      public void skip() {
        Performance.this.skip();
      }

      /** It is not halted, since this may be its last step. */
      @Override
      public void setPaused(boolean paused) {
        pauseRuns(paused);
      }

      @Override
      public void stop() {
        Performance.this.stop();
      }
    };
  }

  private void pauseRuns(boolean paused) {
    running.values().forEach(each -> each.run.setPaused(paused));
  }

  private void runTo(double goal) {
    if (busy || isOver()) {
      return;
    }
    busy = true;
    passCues(goal);
    for (Running each : running.values()) {
      if (state != State.STOPPED) {
        double share =
            Numbers.clamp(
                (time - each.clip.delay()) / Math.max(each.clip.duration(), SLACK), 0, 1 - SLACK);
        each.run.update(share, each.pace.applyAsDouble(share), false);
      }
    }
    busy = false;
    if (skipping) {
      runTo(time);
    }
  }

  private void passCues(double goal) {
    double left = goal;
    while (skipping ? !isOver() : isPlaying()) {
      double due =
          next < cues.size()
              ? cues.get(next).time()
              : loops ? Math.max(duration, SHORTEST_LAP) : duration;
      if (!skipping && due > left + SLACK) {
        time = Math.max(time, left);
        return;
      }
      time = Math.max(time, due);
      if (next < cues.size()) {
        fire(cues.get(next++));
      } else if (loops && !skipping) {
        left -= due;
        beginLap();
      } else {
        state = State.ENDED;
        performer.finish();
      }
    }
  }

  private void beginLap() {
    cues = score;
    next = 0;
    time = 0;
    for (int i = cues.size() - 1; i >= 0; i--) {
      if (cues.get(i).kind() == Cue.Kind.START) {
        performer.await((Clip) cues.get(i).owner());
      }
    }
  }

  private void fire(Cue cue) {
    if (cue.owner() instanceof Marker marker) {
      if (performer.admits(marker, marker.conditions())) {
        performer.act(marker, marker.actions(), skipping);
      }
    } else if (cue.kind() == Cue.Kind.START) {
      start((Clip) cue.owner());
    } else {
      Optional.ofNullable(running.remove(cue.owner().id())).ifPresent(this::end);
    }
  }

  /** Its actions come first, so that it can animate what they show or spawn. */
  private void start(Clip clip) {
    if (performer.admits(clip, clip.conditions())) {
      performer.act(clip, clip.atStart(), skipping);
      if (state != State.STOPPED) {
        ClipRun run = performer.begin(clip, skipping);
        running.put(clip.id(), new Running(clip, clip.pace(glossary), run));
        if (state == State.PAUSED) {
          run.setPaused(true);
        }
      }
    }
  }

  private void end(Running ending) {
    if (skipping) {
      ending.run.skip();
    } else {
      ending.run.update(1, 1, true);
    }
    performer.act(ending.clip, ending.clip.atEnd(), skipping);
  }
}
