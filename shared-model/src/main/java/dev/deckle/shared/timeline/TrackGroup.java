package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import java.util.List;

@Doc("Tracks that are folded away, muted and duplicated together.")
@Label("Group")
public record TrackGroup(
    Id id,
    @Doc("Shown over its tracks.") String name,
    @Doc("Leaves the clips of all its tracks out, in the game too.") boolean muted,
    @Doc("The tracks.") @Hidden List<Track> tracks)
    implements Named {
  public TrackGroup {
    tracks = List.copyOf(tracks);
  }

  public TrackGroup() {
    this(Id.random(), "Group", false, List.of());
  }

  public TrackGroup withTracks(List<Track> changed) {
    return new TrackGroup(id, name, muted, changed);
  }
}
