package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Lets a paused timeline go on.")
@Says("resume {timeline}")
public record ResumeTimeline(@Doc("The timeline to resume.") @Nullable Ref<Timeline> timeline)
    implements TimelineOrder {
  public ResumeTimeline() {
    this(null);
  }
}
