package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Says what a timeline that has been started does at its end.")
@Says("make {timeline} {ending}")
public record LoopTimeline(
    @Doc("The timeline.") @Nullable Ref<Timeline> timeline,
    @Doc("What it does at its end.") Ending ending)
    implements TimelineOrder {
  /** What a timeline can do at its end. */
  public enum Ending {
    @Label("loop")
    LOOP,
    @Label("end after this lap")
    END
  }

  public LoopTimeline() {
    this(null, Ending.LOOP);
  }
}
