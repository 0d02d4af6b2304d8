package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import java.util.List;

@Doc("A row of clips on a timeline.")
public record Track(
    Id id,
    @Doc("Shown beside its clips.") String name,
    @Doc("Leaves its clips out, in the game too.") boolean muted,
    @Doc("The clips.") @Hidden List<Clip> clips)
    implements Named {
  public Track {
    clips = List.copyOf(clips);
  }

  public Track() {
    this(Id.random(), "Track", false, List.of());
  }

  /** A new track for one clip, and named after it. */
  public static Track of(Clip clip) {
    return new Track(Id.random(), clip.name(), false, List.of(clip));
  }

  public Track withClips(List<Clip> changed) {
    return new Track(id, name, muted, changed);
  }
}
