package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("One effect on a timeline.")
public record Clip(
    Id id,
    @Doc("Shown on the timeline.") String name,
    @Doc("When it begins, from the start of the timeline.") @Unit("s") @Range(min = 0, max = 3600)
        double delay,
    @Doc("How long it takes.") @Unit("s") @Range(min = 0, max = 3600) double duration,
    @Doc("How it speeds up and slows down.") Easing easing,
    @Doc("What it does.") Effect effect)
    implements Named {
  public Clip() {
    this(Id.random(), "Clip", 0, 1, Easing.LINEAR, new ShowText());
  }

  public double end() {
    return delay + duration;
  }

  /** From 0 at its start to exactly 1 at its end and after, eased. */
  public double progressAt(double time) {
    return time >= end() ? 1 : easing.apply(Math.max(0, time - delay) / duration);
  }

  public Clip at(double newDelay, double newDuration) {
    return new Clip(id, name, newDelay, newDuration, easing, effect);
  }
}
