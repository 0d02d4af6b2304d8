package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "Stops a timeline where it is, and takes its texts and fades away. Its clips do not reach their ends: skip it for that.")
@Says("stop {timeline}")
public record StopTimeline(@Doc("The timeline to stop.") @Nullable Ref<Timeline> timeline)
    implements TimelineOrder {
  public StopTimeline() {
    this(null);
  }
}
