package dev.deckle.studio.edit;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Changes when a timeline's clips and markers are. Choosing a track or a group chooses its clips.
 */
public final class ClipEdits {
  private ClipEdits() {}

  /** From the top down. */
  public static List<Clip> clipsOf(Timeline timeline, Set<Id> chosen) {
    Set<Id> tracks = TrackEdits.within(timeline, chosen);
    return timeline.allTracks().stream()
        .flatMap(
            track ->
                track.clips().stream()
                    .filter(clip -> tracks.contains(track.id()) || chosen.contains(clip.id())))
        .toList();
  }

  /** The starts and ends of the chosen clips, and the times of the chosen markers. */
  public static DoubleSummaryStatistics span(Timeline timeline, Set<Id> chosen) {
    return DoubleStream.concat(
            clipsOf(timeline, chosen).stream()
                .flatMapToDouble(clip -> DoubleStream.of(clip.delay(), clip.end())),
            timeline.markers().stream()
                .filter(marker -> chosen.contains(marker.id()))
                .mapToDouble(Marker::time))
        .summaryStatistics();
  }

  /** They keep their distances, so the first to reach zero stops them all. */
  public static Timeline shift(Timeline timeline, Set<Id> chosen, double seconds) {
    double by = Math.max(seconds, -span(timeline, chosen).getMin());
    return change(timeline, chosen, clip -> clip.at(time(clip.delay() + by), clip.duration()))
        .withMarkers(
            timeline.markers().stream()
                .map(
                    marker ->
                        chosen.contains(marker.id()) ? marker.at(time(marker.time() + by)) : marker)
                .toList());
  }

  public static Timeline trimStarts(Timeline timeline, Set<Id> chosen, double seconds) {
    return change(
        timeline,
        chosen,
        clip -> {
          double start = Math.min(time(clip.delay() + seconds), clip.end());
          return clip.at(start, time(clip.end() - start));
        });
  }

  public static Timeline trimEnds(Timeline timeline, Set<Id> chosen, double seconds) {
    return change(timeline, chosen, clip -> clip.at(clip.delay(), time(clip.duration() + seconds)));
  }

  /**
   * The chosen groups, tracks and clips that can be staggered, from the top down, less those inside
   * another.
   */
  public static List<Id> units(Timeline timeline, Set<Id> chosen) {
    Function<Track, Stream<Id>> inTrack =
        track ->
            chosen.contains(track.id())
                ? Stream.of(track.id())
                : track.clips().stream()
                    .sorted(Comparator.comparingDouble(Clip::delay))
                    .map(Clip::id)
                    .filter(chosen::contains);
    return Stream.concat(
            timeline.tracks().stream().flatMap(inTrack),
            timeline.groups().stream()
                .flatMap(
                    group ->
                        chosen.contains(group.id())
                            ? Stream.of(group.id())
                            : group.tracks().stream().flatMap(inTrack)))
        .filter(id -> !clipsOf(timeline, Set.of(id)).isEmpty())
        .toList();
  }

  /** The first stays, and each of the others starts some seconds after the one before it. */
  public static Timeline stagger(Timeline timeline, Set<Id> chosen, double gap) {
    List<Id> units = units(timeline, chosen);
    Timeline changed = timeline;
    for (int i = 1; i < units.size(); i++) {
      Set<Id> unit = Set.of(units.get(i));
      changed =
          shift(
              changed,
              unit,
              span(timeline, Set.of(units.get(0))).getMin()
                  + i * gap
                  - span(timeline, unit).getMin());
    }
    return changed;
  }

  /** Takes the chosen clips up or down a list of tracks, as far as all of them can go. */
  public static Timeline changeTracks(
      Timeline timeline, Set<Id> chosen, List<Id> tracks, int down) {
    Map<Integer, List<Clip>> lifted = new HashMap<>();
    int by = down;
    for (Track track : timeline.allTracks()) {
      int row = tracks.indexOf(track.id());
      List<Clip> own = track.clips().stream().filter(clip -> chosen.contains(clip.id())).toList();
      if (row >= 0 && !own.isEmpty()) {
        lifted.put(row, own);
        by = Math.max(-row, Math.min(by, tracks.size() - 1 - row));
      }
    }
    int rows = by;
    return rows == 0
        ? timeline
        : timeline.mapTracks(
            track -> {
              int row = tracks.indexOf(track.id());
              return row < 0
                  ? track
                  : track.withClips(
                      Stream.concat(
                              track.clips().stream().filter(clip -> !chosen.contains(clip.id())),
                              lifted.getOrDefault(row - rows, List.of()).stream())
                          .toList());
            });
  }

  public static Timeline add(Timeline timeline, Id track, Clip clip) {
    return timeline.mapTracks(
        each -> each.id().equals(track) ? each.withClips(Lists.plus(each.clips(), clip)) : each);
  }

  /** To the millisecond, and within a timeline. */
  public static double time(double seconds) {
    return Numbers.round(Numbers.clamp(seconds, 0, Timeline.LATEST), 3);
  }

  private static Timeline change(Timeline timeline, Set<Id> chosen, UnaryOperator<Clip> change) {
    Set<Id> clips = clipsOf(timeline, chosen).stream().map(Clip::id).collect(Collectors.toSet());
    return timeline.mapTracks(
        track ->
            track.withClips(
                track.clips().stream()
                    .map(clip -> clips.contains(clip.id()) ? change.apply(clip) : clip)
                    .toList()));
  }
}
