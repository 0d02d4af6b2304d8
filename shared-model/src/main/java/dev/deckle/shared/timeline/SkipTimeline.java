package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "Takes a timeline straight to its end. Everything that it would have changed is changed, but its sounds, shakes and bursts are left out.")
@Says("skip {timeline}")
public record SkipTimeline(@Doc("The timeline to skip.") @Nullable Ref<Timeline> timeline)
    implements TimelineOrder {
  public SkipTimeline() {
    this(null);
  }
}
