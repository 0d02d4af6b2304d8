package dev.deckle.shared.rule;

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
    @Doc("Run only once for each object that it calls self.") @Label("Only once") boolean once,
    @Doc("How long to wait before acting.") @Unit("s") @Range(min = 0, max = 3600) double delay,
    @Doc("What to do, in order.") @Label("Do") @Hidden List<Action> actions)
    implements Named {
  public Rule {
    conditions = List.copyOf(conditions);
    actions = List.copyOf(actions);
  }

  public Rule() {
    this(Id.random(), "Rule", null, new LevelStarts(), List.of(), false, 0, List.of());
  }

  public boolean belongsTo(Predicate<Id> objects) {
    return owner != null && objects.test(owner.id());
  }
}
