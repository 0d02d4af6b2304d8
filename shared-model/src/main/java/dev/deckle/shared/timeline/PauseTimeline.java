package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Holds a timeline where it is, until it is resumed or skipped.")
@Says("pause {timeline}")
public record PauseTimeline(@Doc("The timeline to pause.") @Nullable Ref<Timeline> timeline)
    implements TimelineOrder {
  public PauseTimeline() {
    this(null);
  }
}
