package dev.deckle.studio.editor.timeline;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.edit.KeyframeEdits;
import dev.deckle.studio.edit.TrackEdits;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Lanes;
import dev.deckle.studio.tool.Magnets;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a press on a timeline begins: choosing, and dragging clips, keys, rows, a box or the
 * playhead.
 */
final class ClipDrags {
  private final Document document;
  private final Transport transport;
  private final BooleanSupplier snapping;

  /** What the drag that is under way has to show. */
  @Nullable Area band;

  OptionalDouble magnet = OptionalDouble.empty();
  boolean movesTimes;

  private boolean moved;

  ClipDrags(Document document, Transport transport, BooleanSupplier snapping) {
    this.document = document;
    this.transport = transport;
    this.snapping = snapping;
  }

  /** With {@code adds}, what is chosen already stays so. */
  Drag begin(Lanes lanes, Lanes.Hit hit, Pixel from, boolean adds) {
    moved = false;
    Drag drag =
        switch (hit.part()) {
          case RULER -> scrub(lanes, from);
          case LANE, NOTHING -> box(lanes, from, adds);
          default -> take(lanes, hit, from, adds);
        };
    return drag.then(
        () -> {
          band = null;
          magnet = OptionalDouble.empty();
          movesTimes = false;
        });
  }

  /** The time at a pixel, on the grid while snapping. */
  double timeAt(Lanes lanes, double x) {
    return ClipEdits.time(
        new Magnets(lanes.timeline(), Set.of(), lanes.time(), 0)
            .pull(lanes.time().value(x), snapping.getAsBoolean(), 0)
            .seconds());
  }

  /** The playhead goes freely, so that a scrub is smooth, and snaps with Ctrl. */
  private Drag scrub(Lanes lanes, Pixel from) {
    Magnets magnets = new Magnets(lanes.timeline(), Set.of(), lanes.time(), 0);
    transport.seek(timeAt(lanes, from.x()));
    return (at, control) ->
        transport.seek(magnets.pull(lanes.time().value(at.x()), control, 0).seconds());
  }

  private Drag box(Lanes lanes, Pixel from, boolean adds) {
    List<Id> kept = adds ? kept(lanes) : List.of();
    choose(lanes, kept);
    return (at, control) -> {
      Area box = Area.around(List.of(from, at));
      band = box;
      choose(lanes, Stream.concat(kept.stream(), lanes.within(box).stream()).toList());
    };
  }

  private Drag take(Lanes lanes, Lanes.Hit hit, Pixel from, boolean adds) {
    Id id = hit.thing().id();
    List<Id> before = kept(lanes);
    boolean already = before.contains(id);
    // One of several stays so until it is clear that they are not being dragged.
    if (!already) {
      choose(lanes, adds ? Lists.plus(before, id) : List.of(id));
    }
    Drag drag =
        switch (hit.part()) {
          case NAME -> reorder(lanes, hit.thing());
          case KEY -> moveKey(lanes, (Clip) hit.thing(), hit.key());
          default -> moveTimes(lanes, hit, from);
        };
    return drag.then(
        () -> {
          if (already && !moved) {
            choose(lanes, adds ? Lists.without(before, before.indexOf(id)) : List.of(id));
          }
        });
  }

  private Drag moveTimes(Lanes lanes, Lanes.Hit hit, Pixel from) {
    Timeline timeline = lanes.timeline();
    Set<Id> chosen = Set.copyOf(document.selection());
    DoubleSummaryStatistics held = ClipEdits.span(timeline, Set.of(hit.thing().id()));
    Magnets magnets = new Magnets(timeline, chosen, lanes.time(), transport.playhead().get());
    boolean start = hit.part() == Lanes.Part.START;
    boolean end = hit.part() == Lanes.Part.END;
    double[] edges =
        start
            ? new double[] {held.getMin()}
            : end ? new double[] {held.getMax()} : new double[] {held.getMin(), held.getMax()};
    List<Id> tracks =
        lanes.rows().stream()
            .flatMap(row -> Stream.ofNullable(row.track()))
            .map(Track::id)
            .toList();
    String what =
        hit.thing() instanceof Clip && chosen.size() > 1
            ? "clips"
            : Words.noun(hit.thing().getClass());
    return editing(
        (start || end ? "Trim " : "Move ") + what,
        (at, control) -> {
          Magnets.Pull pull =
              magnets.pull(
                  (at.x() - from.x()) / lanes.time().scale(),
                  snapping.getAsBoolean() != control,
                  edges);
          magnet = pull.magnet();
          movesTimes = true;
          if (start || end) {
            return start
                ? ClipEdits.trimStarts(timeline, chosen, pull.seconds())
                : ClipEdits.trimEnds(timeline, chosen, pull.seconds());
          }
          // A drag along a track wanders, so another takes the clips only once the pointer is a
          // good way from where it began.
          boolean leaves =
              hit.part() == Lanes.Part.BODY && Math.abs(at.y() - from.y()) > 0.75 * Lanes.ROW;
          return ClipEdits.changeTracks(
              ClipEdits.shift(timeline, chosen, pull.seconds()),
              chosen,
              tracks,
              leaves ? tracksAbove(lanes, at) - tracksAbove(lanes, from) : 0);
        });
  }

  private Drag moveKey(Lanes lanes, Clip clip, int key) {
    Magnets magnets =
        new Magnets(lanes.timeline(), Set.of(clip.id()), lanes.time(), transport.playhead().get());
    return editing(
        "Move key",
        (at, control) -> {
          double time =
              magnets
                  .pull(lanes.time().value(at.x()), snapping.getAsBoolean() != control, 0)
                  .seconds();
          return KeyframeEdits.move(
              clip, (Animate) clip.effect(), key, (time - clip.delay()) / clip.duration());
        });
  }

  private Drag reorder(Lanes lanes, Named held) {
    Timeline timeline = lanes.timeline();
    List<Track> tracks = document.selected(Track.class);
    int home = lanes.rowOf(held.id());
    return editing(
        "Move " + Words.noun(held.getClass()),
        (at, control) -> {
          int index = Math.min(lanes.rowAt(at.y()), lanes.rows().size() - 1);
          Lanes.Row row = lanes.rows().get(Math.max(0, index));
          if (held instanceof TrackGroup group) {
            TrackGroup over = requireNonNullElse(row.group(), timeline.groups().get(0));
            return TrackEdits.place(timeline, group, over.id(), index > home);
          }
          // Above the first group's heading, tracks leave their group.
          return index < 0 && row.track() == null
              ? TrackEdits.place(timeline, tracks, null, true)
              : TrackEdits.place(
                  timeline, tracks, row.owner().id(), row.track() != null && index > home);
        });
  }

  private Drag editing(String label, BiFunction<Pixel, Boolean, Named> change) {
    return Drag.editing(
        document,
        label,
        (at, control) -> {
          moved = true;
          return Optional.of(project -> project.with(change.apply(at, control)));
        });
  }

  private static int tracksAbove(Lanes lanes, Pixel pixel) {
    return (int)
        lanes.rows().stream()
            .limit(Math.max(0, lanes.rowAt(pixel.y())))
            .filter(row -> row.track() != null)
            .count();
  }

  private List<Id> kept(Lanes lanes) {
    return ClipCommands.chosenIn(lanes.timeline(), document);
  }

  /** With nothing, the inspector shows the timeline itself. */
  private void choose(Lanes lanes, List<Id> ids) {
    List<Id> wanted = ids.isEmpty() ? List.of(lanes.timeline().id()) : ids;
    if (!wanted.equals(document.selection())) {
      document.select(wanted);
    }
  }
}
