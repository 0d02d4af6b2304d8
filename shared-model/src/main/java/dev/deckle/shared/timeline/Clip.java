package dev.deckle.shared.timeline;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

@Doc("One thing that a timeline does, over some time.")
public record Clip(
    Id id,
    @Doc("Shown on the timeline.") String name,
    @Doc("When it begins, from the start of the timeline.")
        @Unit("s")
        @Range(min = 0, max = Timeline.LATEST)
        double delay,
    @Doc("How long it takes; 0 is at once.") @Unit("s") @Range(min = 0, max = Timeline.LATEST)
        double duration,
    @Doc("How it speeds up and slows down.") Easing easing,
    @Doc(
            "Takes the place of the easing. It is stretched so that its first key is the clip's start, and its last the clip's end.")
        @IfEmpty("None")
        @Nullable Ref<Curve> curve,
    @Doc("What it does.") @Label("Does") Effect effect,
    @Doc("What must all be so at its start. Otherwise it is passed over, with its actions.")
        @Label("Only if")
        List<Condition> conditions,
    @Doc("What to do as it begins, in order.") @Label("At its start") List<Action> atStart,
    @Doc("What to do as it ends, in order.") @Label("At its end") List<Action> atEnd)
    implements Named, Conditional {
  public Clip {
    conditions = List.copyOf(conditions);
    atStart = List.copyOf(atStart);
    atEnd = List.copyOf(atEnd);
  }

  public Clip() {
    this(Id.random(), "Clip", 0, 1, Easing.LINEAR, new OnlyActions());
  }

  public Clip(Id id, String name, double delay, double duration, Easing easing, Effect effect) {
    this(id, name, delay, duration, easing, null, effect, List.of(), List.of(), List.of());
  }

  /** Without binary dust, so that it is the very time at which the next clip starts. */
  public double end() {
    return Math.max(delay, Math.rint((delay + duration) * 1e6) / 1e6);
  }

  public Clip at(double newDelay, double newDuration) {
    return new Clip(
        id, name, newDelay, newDuration, easing, curve, effect, conditions, atStart, atEnd);
  }

  public Clip doing(Effect changed) {
    return new Clip(id, name, delay, duration, easing, curve, changed, conditions, atStart, atEnd);
  }

  /** From the share of its time that has passed to its progress, which may overshoot on the way. */
  public DoubleUnaryOperator pace(Glossary glossary) {
    if (curve != null && glossary.named(curve.id()).orElse(null) instanceof Curve shape) {
      double first = shape.valueAt(0);
      double rise = shape.change() == 0 ? 1 : shape.change();
      return share -> (shape.valueAt(share * shape.duration()) - first) / rise;
    }
    return easing::apply;
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "easing" -> curve == null && effect.isEased();
      case "curve" -> effect.isEased();
      default -> true;
    };
  }
}
