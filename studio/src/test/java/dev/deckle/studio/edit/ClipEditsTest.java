package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.tool.Magnets;
import dev.deckle.studio.tool.Ruler;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClipEditsTest {
  private final Clip early = new Clip().at(0.5, 1);
  private final Clip late = new Clip().at(2, 1);
  private final Clip grouped = new Clip().at(1, 0.5);
  private final Track first = Track.of(early);
  private final Track second = Track.of(late);
  private final TrackGroup star =
      Names.renamed(new TrackGroup(), "Star 1")
          .withTracks(List.of(Track.of(grouped), Track.of(new Clip().at(1.5, 0))));
  private final Marker marker = new Marker().at(4);
  private final Timeline timeline =
      new Timeline()
          .withTracks(List.of(first, second))
          .withGroups(List.of(star))
          .withMarkers(List.of(marker));

  private static Set<Id> ids(Named... things) {
    return Stream.of(things).map(Named::id).collect(Collectors.toSet());
  }

  private static List<Double> starts(Timeline timeline) {
    return timeline.clips().stream().map(Clip::delay).toList();
  }

  @Test
  void thingsMoveTogetherAndStopTogetherAtZero() {
    Timeline moved = ClipEdits.shift(timeline, ids(early, star, marker), -3);
    assertThat(starts(moved)).containsExactly(0.0, 2.0, 0.5, 1.0);
    assertThat(moved.markers().get(0).time()).isEqualTo(3.5);
  }

  @Test
  void trimmingNeverTurnsAClipInsideOut() {
    assertThat(ClipEdits.trimStarts(timeline, ids(early), 5).clips().get(0))
        .isEqualTo(early.at(1.5, 0));
    assertThat(ClipEdits.trimStarts(timeline, ids(early), -5).clips().get(0))
        .isEqualTo(early.at(0, 1.5));
    assertThat(ClipEdits.trimEnds(timeline, ids(early), -5).clips().get(0))
        .isEqualTo(early.at(0.5, 0));
  }

  @Test
  void aStaggeredGroupKeepsItsShape() {
    assertThat(starts(ClipEdits.stagger(timeline, ids(early, late, star, grouped), 0.1)))
        .containsExactly(0.5, 0.6, 0.7, 1.2);
  }

  @Test
  void clipsChangeTracksOnlyAsFarAsAllCanGo() {
    Timeline moved =
        ClipEdits.changeTracks(
            timeline, ids(early, late), timeline.allTracks().stream().map(Track::id).toList(), 9);
    assertThat(moved.allTracks())
        .extracting(track -> track.clips().size())
        .containsExactly(0, 0, 2, 2);
  }

  @Test
  void clipsAreDuplicatedAfterThemselvesAndGroupsBelow() {
    assertThat(starts(new ClipCopies(timeline, ids(early, late)).duplicated().timeline()))
        .startsWith(0.5, 3.0, 2.0, 4.5);
    Timeline doubled = new ClipCopies(timeline, ids(star, grouped)).duplicated().timeline();
    assertThat(doubled.groups()).extracting(TrackGroup::name).containsExactly("Star 1", "Star 2");
    assertThat(starts(doubled)).containsExactly(0.5, 2.0, 1.0, 1.5, 1.0, 1.5);
    assertThat(Found.idsIn(doubled)).hasSize(Found.idsIn(timeline).size() + 5);
  }

  @Test
  void clipsPastedIntoAnotherTimelineBringTheirTracks() {
    Timeline pasted =
        new ClipCopies(timeline, ids(late, grouped)).pastedAt(new Timeline(), 10).timeline();
    assertThat(pasted.tracks()).hasSize(2);
    assertThat(starts(pasted)).containsExactly(11.0, 10.0);
  }

  @Test
  void groupingAndUngroupingLoseNoTrack() {
    TrackGroup group = new TrackGroup();
    Timeline gathered = TrackEdits.group(timeline, ids(early, second), group);
    assertThat(gathered.groups().get(1).tracks()).containsExactly(first, second);
    assertThat(TrackEdits.ungroup(gathered, ids(group))).isEqualTo(timeline);
    assertThat(TrackEdits.place(timeline, List.of(first), second.id(), true).tracks())
        .containsExactly(second, first);
  }

  @Test
  void aDragSnapsToOtherClipsByEitherEdgeAndOtherwiseToTheRuler() {
    Magnets magnets = new Magnets(timeline, ids(early), new Ruler(0, 100), 3.33);
    assertThat(magnets.pull(1.8, true, 0.5, 1.5).magnet()).hasValue(3.33);
    assertThat(magnets.pull(5.13, true, 0.5, 1.5).seconds()).isCloseTo(5.1, within(1e-9));
    assertThat(magnets.pull(1.8, false, 0.5, 1.5).seconds()).isCloseTo(1.8, within(1e-9));
  }

  @Test
  void aNewKeyHasTheValueThatWasThere() {
    AnimateNumber fade = new AnimateNumber(new Animated(), Expression.of(0), Expression.of(80));
    Clip keyed = KeyframeEdits.add(early.doing(fade), fade, 0.25, new Yard().project);
    assertThat(((AnimateNumber) keyed.effect()).keys())
        .containsExactly(new AnimateNumber.NumberKey(25, Expression.of(20)));
  }
}
