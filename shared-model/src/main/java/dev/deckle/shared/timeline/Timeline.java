package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import java.util.List;

@Doc("Clips that play one after another or together. A rule starts it.")
public record Timeline(
    Id id,
    @Doc("Shown where a timeline is chosen.") String name,
    @Doc("The clips. Later ones draw over earlier ones.") @Hidden List<Clip> clips)
    implements Asset {
  public Timeline {
    clips = List.copyOf(clips);
  }

  public Timeline() {
    this(Id.random(), "Timeline", List.of());
  }

  /** When the last clip ends, in seconds. */
  public double duration() {
    return clips.stream().mapToDouble(Clip::end).max().orElse(0);
  }

  /** Adds what every clip that has begun shows at a time. */
  public void stage(double time, Staging staging) {
    for (Clip clip : clips) {
      if (time >= clip.delay()) {
        clip.effect().stage(clip.progressAt(time), staging);
      }
    }
  }
}
