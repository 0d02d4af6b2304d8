package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("A timeline has played, or been skipped, to its end.")
@Says("{timeline} ends")
public record TimelineEnds(@Doc("The timeline.") @Nullable Ref<Timeline> timeline)
    implements Event {
  public TimelineEnds() {
    this(null);
  }

  @Override
  public @Nullable Object topic() {
    return timeline;
  }
}
