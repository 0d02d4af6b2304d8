package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

@Doc("When something happens, if these things are so, do these things.")
public record Rule(
    Id id,
    @Doc("Shown in the outline and the trace.") String name,
    @Doc(
            "The object that it belongs to, and calls self. It is copied, spawned and removed with it.")
        @Label("Belongs to")
        @IfEmpty("No object")
        @Nullable Ref<Thing> owner,
    @Doc("What sets the rule off.") @Hidden Event when,
    @Doc("What must all be so at that moment.") @Label("If") @Hidden List<Condition> conditions,
    @Doc("Run only the first time. Each instance of a prefab counts for itself.")
        @Label("Only once")
        boolean once,
    @Doc("Count that one time apart for each object that the event is about.")
        @Label("For each object")
        boolean onceEach,
    @Doc("How long to wait before acting.") @Unit("s") @Range(min = 0, max = 3600) double delay,
    @Doc("What to do, in order.") @Label("Do") @Hidden List<Action> actions)
    implements Named, Conditional {
  public Rule {
    conditions = List.copyOf(conditions);
    actions = List.copyOf(actions);
  }

  public Rule() {
    this(Id.random(), "Rule", null, new LevelStarts(), List.of(), false, 0, List.of());
  }

  public Rule(
      Id id,
      String name,
      @Nullable Ref<Thing> owner,
      Event when,
      List<Condition> conditions,
      boolean once,
      double delay,
      List<Action> actions) {
    this(id, name, owner, when, conditions, once, false, delay, actions);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("onceEach") || (once && when.subject() != null);
  }

  public boolean belongsTo(Predicate<Id> objects) {
    return owner != null && objects.test(owner.id());
  }
}
