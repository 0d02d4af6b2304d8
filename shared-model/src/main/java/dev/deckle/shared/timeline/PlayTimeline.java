package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Plays a timeline from its start. One that uses self plays apart for each object.")
@Says("play {timeline}")
public record PlayTimeline(@Doc("The timeline to play.") @Nullable Ref<Timeline> timeline)
    implements Action {
  public PlayTimeline() {
    this(null);
  }
}
