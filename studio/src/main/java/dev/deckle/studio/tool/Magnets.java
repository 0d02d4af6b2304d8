package dev.deckle.studio.tool;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.edit.TrackEdits;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Draws a dragged time to the edges of other clips, to markers and to the playhead, or else to the
 * grid.
 */
public final class Magnets {
  /** The least pixels between two numbered lines of the ruler. */
  public static final double TICK_SPACING = 56;

  private static final double REACH = 7;

  /** How far a drag goes, in seconds, and the time that it has been drawn to, if any. */
  public record Pull(double seconds, OptionalDouble magnet) {}

  private final Ruler ruler;
  private final double[] times;

  /** What is {@code moving} draws nothing. */
  public Magnets(Timeline timeline, Set<Id> moving, Ruler ruler, double playhead) {
    Timeline rest = TrackEdits.remove(timeline, moving);
    this.ruler = ruler;
    times =
        Stream.of(
                DoubleStream.of(playhead),
                rest.clips().stream()
                    .flatMapToDouble(clip -> DoubleStream.of(clip.delay(), clip.end())),
                rest.markers().stream().mapToDouble(Marker::time))
            .flatMapToDouble(each -> each)
            .toArray();
  }

  /** Seconds between the faint lines of a ruler. */
  public static double grid(Ruler ruler) {
    return Math.max(0.001, Plot.fine(ruler.step(TICK_SPACING)));
  }

  /**
   * Moves some edges together by about so many seconds. The first of them is the one that lands on
   * the grid.
   */
  public Pull pull(double seconds, boolean snap, double... edges) {
    Pull best =
        new Pull(
            Numbers.snap(edges[0] + seconds, snap ? grid(ruler) : ruler.step(0.5)) - edges[0],
            OptionalDouble.empty());
    double nearest = snap ? REACH / ruler.scale() : 0;
    for (double edge : edges) {
      for (double time : times) {
        if (Math.abs(time - edge - seconds) < nearest) {
          nearest = Math.abs(time - edge - seconds);
          best = new Pull(time - edge, OptionalDouble.of(time));
        }
      }
    }
    return best;
  }
}
