package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("A moment at which a timeline does things.")
public record Marker(
    Id id,
    @Doc("Shown on the ruler.") String name,
    @Doc("When, from the start of the timeline.") @Unit("s") @Range(min = 0, max = Timeline.LATEST)
        double time,
    @Doc("What must all be so at that moment.") @Label("Only if") List<Condition> conditions,
    @Doc("What to do, in order.") @Label("Do") List<Action> actions)
    implements Named {
  public Marker {
    conditions = List.copyOf(conditions);
    actions = List.copyOf(actions);
  }

  public Marker() {
    this(Id.random(), "Marker", 0, List.of(), List.of());
  }

  public Marker at(double newTime) {
    return new Marker(id, name, newTime, conditions, actions);
  }
}
