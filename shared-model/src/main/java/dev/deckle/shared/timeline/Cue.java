package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Named;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A moment at which a performance has something to do, for a clip or a marker. */
record Cue(double time, Kind kind, Named owner) {
  /**
   * At one moment they come in this order, so that a clip takes over from the one that it follows.
   */
  enum Kind {
    END,
    MARKER,
    START
  }

  /** The sort is stable, so the end of a clip of no length stays straight after its start. */
  static final Comparator<Cue> ORDER =
      Comparator.comparingDouble(Cue::time)
          .thenComparing(
              cue ->
                  cue.owner instanceof Clip clip && clip.end() == clip.delay()
                      ? Kind.START
                      : cue.kind);

  static List<Cue> of(Timeline timeline) {
    List<Cue> cues = new ArrayList<>();
    for (Clip clip : timeline.played()) {
      cues.add(new Cue(clip.delay(), Kind.START, clip));
      cues.add(new Cue(clip.end(), Kind.END, clip));
    }
    timeline.markers().forEach(marker -> cues.add(new Cue(marker.time(), Kind.MARKER, marker)));
    cues.sort(ORDER);
    return cues;
  }
}
