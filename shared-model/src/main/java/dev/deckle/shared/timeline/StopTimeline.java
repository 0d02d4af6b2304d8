package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Stops a timeline, and takes away what it showed or moved.")
@Says("stop {timeline}")
public record StopTimeline(@Doc("The timeline to stop.") @Nullable Ref<Timeline> timeline)
    implements Action {
  public StopTimeline() {
    this(null);
  }
}
