package dev.deckle.studio.edit;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arranges a timeline's tracks and groups. Tracks that are in no group come first. */
public final class TrackEdits {
  private TrackEdits() {}

  /** The tracks that are chosen, themselves or by their group. */
  public static Set<Id> within(Timeline timeline, Set<Id> chosen) {
    return Stream.concat(
            timeline.allTracks().stream().filter(track -> chosen.contains(track.id())),
            timeline.groups().stream()
                .filter(group -> chosen.contains(group.id()))
                .flatMap(group -> group.tracks().stream()))
        .map(Track::id)
        .collect(Collectors.toSet());
  }

  /** Those, and the tracks that hold a chosen clip. */
  public static List<Track> touched(Timeline timeline, Set<Id> chosen) {
    Set<Id> within = within(timeline, chosen);
    return timeline.allTracks().stream()
        .filter(
            track ->
                within.contains(track.id())
                    || track.clips().stream().anyMatch(clip -> chosen.contains(clip.id())))
        .toList();
  }

  /**
   * Puts tracks next to a track, or into a group: at its end where {@code after}. With no such
   * neighbour they come after the tracks that are in no group.
   */
  public static Timeline place(
      Timeline timeline, List<Track> tracks, @Nullable Id neighbour, boolean after) {
    Set<Id> ids = tracks.stream().map(Track::id).collect(Collectors.toSet());
    if (ids.contains(neighbour)) {
      return timeline;
    }
    Timeline rest = remove(timeline, ids);
    Timeline placed =
        rest.withTracks(beside(rest.tracks(), tracks, neighbour, after))
            .withGroups(
                rest.groups().stream()
                    .map(
                        group ->
                            group.withTracks(
                                group.id().equals(neighbour)
                                    ? joined(group.tracks(), tracks, after)
                                    : beside(group.tracks(), tracks, neighbour, after)))
                    .toList());
    return placed.equals(rest) ? rest.withTracks(joined(rest.tracks(), tracks, true)) : placed;
  }

  /** Puts a group next to another, or with no such neighbour at the end. */
  public static Timeline place(
      Timeline timeline, TrackGroup group, @Nullable Id neighbour, boolean after) {
    if (group.id().equals(neighbour)) {
      return timeline;
    }
    List<TrackGroup> rest = without(timeline.groups(), Set.of(group.id()));
    List<TrackGroup> placed = beside(rest, List.of(group), neighbour, after);
    return timeline.withGroups(placed.size() > rest.size() ? placed : Lists.plus(rest, group));
  }

  /** Moves the touched tracks into a new group. */
  public static Timeline group(Timeline timeline, Set<Id> chosen, TrackGroup empty) {
    return place(place(timeline, empty, null, true), touched(timeline, chosen), empty.id(), true);
  }

  /** Frees the touched tracks, and takes away the groups that this leaves empty. */
  public static Timeline ungroup(Timeline timeline, Set<Id> chosen) {
    List<Track> freed = touched(timeline.withTracks(List.of()), chosen);
    return remove(
        place(timeline, freed, null, true),
        timeline.groups().stream()
            .filter(
                group ->
                    chosen.contains(group.id())
                        || (!group.tracks().isEmpty() && freed.containsAll(group.tracks())))
            .map(TrackGroup::id)
            .collect(Collectors.toSet()));
  }

  /** Takes out groups, tracks, clips and markers. */
  public static Timeline remove(Timeline timeline, Set<Id> doomed) {
    return timeline
        .withTracks(without(timeline.tracks(), doomed))
        .withGroups(
            without(timeline.groups(), doomed).stream()
                .map(group -> group.withTracks(without(group.tracks(), doomed)))
                .toList())
        .withMarkers(without(timeline.markers(), doomed))
        .mapTracks(track -> track.withClips(without(track.clips(), doomed)));
  }

  private static <T extends Named> List<T> without(List<T> items, Set<Id> ids) {
    return items.stream().filter(item -> !ids.contains(item.id())).toList();
  }

  private static <T extends Named> List<T> beside(
      List<T> items, List<T> added, @Nullable Id neighbour, boolean after) {
    return items.stream()
        .flatMap(
            item ->
                item.id().equals(neighbour)
                    ? joined(List.of(item), added, after).stream()
                    : Stream.of(item))
        .toList();
  }

  private static <T> List<T> joined(List<T> items, List<T> added, boolean after) {
    return (after
            ? Stream.concat(items.stream(), added.stream())
            : Stream.concat(added.stream(), items.stream()))
        .toList();
  }
}
