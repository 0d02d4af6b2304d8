package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Makes a timeline that has been started run faster or slower, from 0 to 100 times its own speed.")
@Says("run {timeline} at {speed}")
public record SetTimelineSpeed(
    @Doc("The timeline.") @Nullable Ref<Timeline> timeline,
    @Doc("1 is as it was made.") @Unit("×") Expression speed)
    implements TimelineOrder {
  public static final double FASTEST = 100;

  public SetTimelineSpeed() {
    this(null, Expression.of(2));
  }
}
