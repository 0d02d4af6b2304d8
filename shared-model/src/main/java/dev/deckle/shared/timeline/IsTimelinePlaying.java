package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("A timeline has been started, and is not paused, stopped or at its end.")
@Label("Timeline is playing")
@Says("{timeline} is playing")
public record IsTimelinePlaying(@Doc("The timeline.") @Nullable Ref<Timeline> timeline)
    implements Condition {
  public IsTimelinePlaying() {
    this(null);
  }
}
