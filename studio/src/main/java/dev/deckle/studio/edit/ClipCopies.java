package dev.deckle.studio.edit;

import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Some groups, tracks, clips and markers as they were when they were copied. */
public record ClipCopies(Timeline source, Set<Id> chosen) {
  /** A timeline with copies in it, and the ids of those. */
  public record Pasted(Timeline timeline, List<Id> copies) {}

  /** Clips are copied to just after themselves, and whole tracks and groups to just below. */
  public Pasted duplicated() {
    DoubleSummaryStatistics span = ClipEdits.span(source, chosen);
    return into(
        source,
        hasRows() || span.getCount() == 0 ? 0 : Math.max(span.getMax() - span.getMin(), 0.25));
  }

  /** With the first of them at a time. Whole tracks and groups keep their times. */
  public Pasted pastedAt(Timeline target, double time) {
    return into(target, hasRows() ? 0 : time - ClipEdits.span(source, chosen).getMin());
  }

  private boolean hasRows() {
    return !TrackEdits.within(source, chosen).isEmpty()
        || source.groups().stream().anyMatch(group -> chosen.contains(group.id()));
  }

  private Pasted into(Timeline target, double later) {
    Timeline timeline = target;
    List<Id> copies = new ArrayList<>();
    Set<Id> inCopiedGroups = new HashSet<>();
    for (TrackGroup group : source.groups()) {
      if (chosen.contains(group.id())) {
        TrackGroup copy =
            new TrackGroup(
                Id.random(),
                Names.unique(group.name(), timeline.groups()),
                group.muted(),
                group.tracks().stream().map(ClipCopies::copy).toList());
        timeline = TrackEdits.place(timeline, copy, group.id(), true);
        copies.add(copy.id());
        group.tracks().forEach(track -> inCopiedGroups.add(track.id()));
      }
    }
    for (Track track : TrackEdits.touched(source, chosen)) {
      if (inCopiedGroups.contains(track.id())) {
        continue;
      }
      boolean whole = chosen.contains(track.id());
      Track copy =
          copy(
              track.withClips(
                  track.clips().stream()
                      .filter(clip -> whole || chosen.contains(clip.id()))
                      .toList()));
      if (whole || timeline.allTracks().stream().noneMatch(each -> each.id().equals(track.id()))) {
        timeline = TrackEdits.place(timeline, List.of(copy), track.id(), true);
      } else {
        for (Clip clip : copy.clips()) {
          timeline = ClipEdits.add(timeline, track.id(), clip);
        }
      }
      copies.addAll(whole ? List.of(copy.id()) : copy.clips().stream().map(Clip::id).toList());
    }
    for (Marker marker : source.markers()) {
      if (chosen.contains(marker.id())) {
        Marker copy = Names.renamed(fresh(marker), Names.unique(marker.name(), timeline.markers()));
        timeline = timeline.withMarkers(Lists.plus(timeline.markers(), copy));
        copies.add(copy.id());
      }
    }
    return new Pasted(ClipEdits.shift(timeline, Set.copyOf(copies), later), copies);
  }

  private static Track copy(Track track) {
    return fresh(track).withClips(track.clips().stream().map(ClipCopies::fresh).toList());
  }

  private static <T extends Named> T fresh(T original) {
    return Descriptor.with(original, "id", Id.random());
  }
}
