package dev.deckle.studio.tool;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a timeline's rows, clips and markers are on its canvas, and what is under a pixel. */
public record Lanes(Timeline timeline, List<Row> rows, Ruler time, double scrolled) {
  public static final double NAMES = 200;
  public static final double RULER = 22;
  public static final double ROW = 24;
  public static final double MARKERS = 16;

  /** The width of the fold, mute and solo buttons. */
  public static final double BUTTON = 20;

  public static final double MUTE_LEFT = NAMES - 2 * BUTTON - 4;
  private static final double EDGE = 6;
  private static final double LEAST_WIDTH = 10;

  /** A track, or with none, the heading of its group. */
  public record Row(@Nullable Track track, @Nullable TrackGroup group) {
    public Named owner() {
      return track != null ? track : requireNonNull(group);
    }

    public boolean isMuted() {
      return track != null ? track.muted() : requireNonNull(group).muted();
    }

    public List<Clip> clips() {
      return track != null
          ? track.clips()
          : requireNonNull(group).tracks().stream().flatMap(each -> each.clips().stream()).toList();
    }
  }

  /** What can be under the pointer. {@code SPAN} is a group's bar. */
  public enum Part {
    RULER,
    MARKER,
    FOLD,
    MUTE,
    SOLO,
    NAME,
    START,
    BODY,
    END,
    KEY,
    SPAN,
    LANE,
    NOTHING
  }

  /** A part of a marker, a group, a track or a clip, or else of the timeline. */
  public record Hit(Part part, Named thing, int key) {
    Hit(Part part, Named thing) {
      this(part, thing, -1);
    }
  }

  public static List<Row> rowsOf(Timeline timeline, Set<Id> folded) {
    List<Row> rows = new ArrayList<>();
    timeline.tracks().forEach(track -> rows.add(new Row(track, null)));
    for (TrackGroup group : timeline.groups()) {
      rows.add(new Row(null, group));
      if (!folded.contains(group.id())) {
        group.tracks().forEach(track -> rows.add(new Row(track, group)));
      }
    }
    return rows;
  }

  /** The height of the ruler, with the markers' strip where there are any. */
  public double head() {
    return RULER + (timeline.markers().isEmpty() ? 0 : MARKERS);
  }

  public double top(int row) {
    return head() + row * ROW - scrolled;
  }

  /** It may be before the first or after the last. */
  public int rowAt(double y) {
    return (int) Math.floor((y - head() + scrolled) / ROW);
  }

  /** The row of a group, a track or a clip; -1 where it is folded away. */
  public int rowOf(Id id) {
    return IntStream.range(0, rows.size())
        .filter(
            i ->
                rows.get(i).owner().id().equals(id)
                    || (rows.get(i).track != null
                        && rows.get(i).clips().stream().anyMatch(clip -> clip.id().equals(id))))
        .findFirst()
        .orElse(-1);
  }

  public Area box(Clip clip, int row) {
    double left = time.pixel(clip.delay());
    return new Area(
        left,
        top(row) + 2,
        Math.max(left + LEAST_WIDTH, time.pixel(clip.end())),
        top(row) + ROW - 2);
  }

  /** Of two clips that overlap, a chosen one is found first. */
  public Hit at(Pixel pixel, Set<Id> chosen) {
    if (pixel.y() < head()) {
      return pixel.x() < NAMES
          ? new Hit(Part.NOTHING, timeline)
          : pixel.y() < RULER ? new Hit(Part.RULER, timeline) : markerAt(pixel.x());
    }
    int index = rowAt(pixel.y());
    if (index >= rows.size()) {
      return new Hit(Part.NOTHING, timeline);
    }
    Row row = rows.get(index);
    if (pixel.x() < NAMES) {
      return new Hit(
          pixel.x() >= MUTE_LEFT + BUTTON
              ? Part.SOLO
              : pixel.x() >= MUTE_LEFT
                  ? Part.MUTE
                  : row.track == null && pixel.x() < BUTTON ? Part.FOLD : Part.NAME,
          row.owner());
    }
    if (row.track == null) {
      List<Clip> clips = row.clips();
      boolean inside =
          clips.stream().anyMatch(clip -> box(clip, index).left() <= pixel.x())
              && clips.stream().anyMatch(clip -> box(clip, index).right() >= pixel.x());
      return new Hit(inside ? Part.SPAN : Part.LANE, row.owner());
    }
    return row.clips().stream()
        .filter(clip -> box(clip, index).grown(EDGE / 2).contains(pixel))
        .max(
            Comparator.<Clip, Boolean>comparing(clip -> box(clip, index).contains(pixel))
                .thenComparing(clip -> chosen.contains(clip.id()))
                .thenComparingDouble(Clip::delay))
        .map(clip -> partOf(clip, box(clip, index), pixel.x()))
        .orElseGet(() -> new Hit(Part.LANE, row.owner()));
  }

  /** The clips and markers that a box touches. */
  public List<Id> within(Area band) {
    List<Id> found = new ArrayList<>();
    for (int i = Math.max(0, rowAt(band.top()));
        i < rows.size() && i <= rowAt(band.bottom());
        i++) {
      Track track = rows.get(i).track;
      for (Clip clip : track == null ? List.<Clip>of() : track.clips()) {
        if (box(clip, i).left() <= band.right() && box(clip, i).right() >= band.left()) {
          found.add(clip.id());
        }
      }
    }
    timeline.markers().stream()
        .filter(marker -> band.contains(new Pixel(time.pixel(marker.time()), head() - 2)))
        .forEach(marker -> found.add(marker.id()));
    return found;
  }

  private Hit markerAt(double x) {
    return timeline.markers().stream()
        .filter(
            marker ->
                x >= time.pixel(marker.time()) - EDGE && x <= time.pixel(marker.time()) + 6 * EDGE)
        .min(Comparator.comparingDouble(marker -> Math.abs(x - time.pixel(marker.time()))))
        .map(marker -> new Hit(Part.MARKER, marker))
        .orElseGet(() -> new Hit(Part.RULER, timeline));
  }

  private static Hit partOf(Clip clip, Area box, double x) {
    if (clip.effect() instanceof Animate animate) {
      for (int i = 0; i < animate.keys().size(); i++) {
        if (box.width() > 6 * EDGE
            && Math.abs(box.left() + box.width() * animate.keys().get(i).at() / 100 - x)
                < EDGE - 1) {
          return new Hit(Part.KEY, clip, i);
        }
      }
    }
    double edge = Math.min(EDGE, box.width() / 5);
    return new Hit(
        x < box.left() + edge ? Part.START : x > box.right() - edge ? Part.END : Part.BODY, clip);
  }
}
