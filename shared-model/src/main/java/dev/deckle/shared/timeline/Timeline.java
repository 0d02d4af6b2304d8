package dev.deckle.shared.timeline;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

@Doc("Clips that play one after another or together. A rule starts it.")
public record Timeline(
    Id id,
    @Doc("Shown where a timeline is chosen.") String name,
    @Doc("Whether it begins again at its end, until a rule says otherwise.") boolean loops,
    @Doc("The tracks that are in no group.") @Hidden List<Track> tracks,
    @Doc("The groups of tracks.") @Hidden List<TrackGroup> groups,
    @Doc("The moments at which it does things.") @Hidden List<Marker> markers)
    implements Asset {
  /** The latest that anything can start, and the longest that it can last, in seconds. */
  public static final double LATEST = 3600;

  public Timeline {
    tracks = List.copyOf(tracks);
    groups = List.copyOf(groups);
    markers = List.copyOf(markers);
  }

  public Timeline() {
    this(Id.random(), "Timeline", false, List.of(), List.of(), List.of());
  }

  /** From the top down. */
  public List<Track> allTracks() {
    return Stream.concat(tracks.stream(), groups.stream().flatMap(group -> group.tracks().stream()))
        .toList();
  }

  public List<Clip> clips() {
    return allTracks().stream().flatMap(track -> track.clips().stream()).toList();
  }

  /** The clips that are not muted. */
  public List<Clip> played() {
    return Stream.concat(
            tracks.stream(),
            groups.stream()
                .filter(group -> !group.muted())
                .flatMap(group -> group.tracks().stream()))
        .filter(track -> !track.muted())
        .flatMap(track -> track.clips().stream())
        .toList();
  }

  /** Until the last clip or marker, in seconds. Muting does not shorten it. */
  public double duration() {
    return DoubleStream.concat(
            clips().stream().mapToDouble(Clip::end), markers.stream().mapToDouble(Marker::time))
        .max()
        .orElse(0);
  }

  public Timeline withTracks(List<Track> changed) {
    return new Timeline(id, name, loops, changed, groups, markers);
  }

  public Timeline withGroups(List<TrackGroup> changed) {
    return new Timeline(id, name, loops, tracks, changed, markers);
  }

  public Timeline withMarkers(List<Marker> changed) {
    return new Timeline(id, name, loops, tracks, groups, changed);
  }

  /** Changes every track, in a group or not. */
  public Timeline mapTracks(UnaryOperator<Track> change) {
    return withTracks(tracks.stream().map(change).toList())
        .withGroups(
            groups.stream()
                .map(group -> group.withTracks(group.tracks().stream().map(change).toList()))
                .toList());
  }

  /** With only some tracks and groups unmuted; with none, as it is. */
  public Timeline soloing(Collection<Id> solo) {
    Set<Id> heard = new HashSet<>(solo);
    groups.stream()
        .filter(group -> solo.contains(group.id()))
        .flatMap(group -> group.tracks().stream())
        .filter(track -> !track.muted())
        .forEach(track -> heard.add(track.id()));
    return solo.isEmpty()
        ? this
        : withGroups(groups.stream().map(group -> Descriptor.with(group, "muted", false)).toList())
            .mapTracks(track -> Descriptor.with(track, "muted", !heard.contains(track.id())));
  }

  /** The screens whose widgets it animates, itself or through another timeline. */
  public List<Screen> screensAmong(List<Screen> screens, Glossary glossary) {
    Set<Id> animated =
        withNested(glossary).stream()
            .flatMap(each -> each.clips().stream())
            .flatMap(
                clip ->
                    clip.effect() instanceof Animate animate
                        ? animate.animates().chosen().stream()
                        : Stream.empty())
            .collect(Collectors.toSet());
    return screens.stream()
        .filter(screen -> screen.allWidgets().anyMatch(widget -> animated.contains(widget.id())))
        .toList();
  }

  /** This one, and every timeline that is a clip of it at any depth, each once. */
  public List<Timeline> withNested(Glossary glossary) {
    List<Timeline> found = new ArrayList<>(List.of(this));
    Set<Id> seen = new HashSet<>(Set.of(id));
    for (int i = 0; i < found.size(); i++) {
      for (Clip clip : found.get(i).clips()) {
        if (clip.effect() instanceof NestedTimeline nested) {
          nested.in(glossary).filter(inner -> seen.add(inner.id)).ifPresent(found::add);
        }
      }
    }
    return found;
  }
}
