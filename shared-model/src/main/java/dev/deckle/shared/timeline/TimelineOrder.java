package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

/** An action on a timeline that has been started. */
public interface TimelineOrder extends Action {
  @Nullable Ref<Timeline> timeline();
}
