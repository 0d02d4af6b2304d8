package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Takes a timeline that is playing straight to its end.")
@Says("skip {timeline}")
public record SkipTimeline(@Doc("The timeline to skip.") @Nullable Ref<Timeline> timeline)
    implements Action {
  public SkipTimeline() {
    this(null);
  }
}
