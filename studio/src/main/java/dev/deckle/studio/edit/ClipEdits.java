package dev.deckle.studio.edit;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Easing;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;

/** Changes a timeline's clips. */
public final class ClipEdits {
  private static final double LATEST = Descriptor.of(Clip.class).field("delay").max();

  /** Which part of a clip a drag holds. */
  public enum Grip {
    START,
    WHOLE,
    END
  }

  private ClipEdits() {}

  public static Clip create(Class<?> effect, double delay, Timeline timeline) {
    return new Clip(
        Id.random(),
        Names.unique(Words.label(effect), timeline.clips()),
        time(delay),
        1,
        Easing.LINEAR,
        (Effect) Descriptor.of(effect).defaults());
  }

  public static Timeline add(Timeline timeline, Clip clip) {
    return timeline.withTracks(Lists.plus(timeline.tracks(), Track.of(clip)));
  }

  /** Moves the held part by some seconds, to a whole number of steps. */
  public static Clip drag(Clip clip, Grip grip, double seconds, double step) {
    double start = time(Numbers.snap(clip.delay() + seconds, step));
    return switch (grip) {
      case WHOLE -> clip.at(start, clip.duration());
      case START -> clip.at(time(Math.min(start, clip.end())), time(clip.end() - start));
      case END ->
          clip.at(clip.delay(), time(Numbers.snap(clip.end() + seconds, step) - clip.delay()));
    };
  }

  private static double time(double seconds) {
    return Numbers.round(Numbers.clamp(seconds, 0, LATEST), 3);
  }
}
