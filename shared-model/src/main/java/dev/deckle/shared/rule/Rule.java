package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("When something happens, do these things.")
public record Rule(
    Id id,
    @Doc("Shown in the outline.") String name,
    @Doc("What sets the rule off.") Event when,
    @Doc("Run only the first time that it happens.") @Label("Only once") boolean once,
    @Doc("How long to wait before acting.") @Unit("s") @Range(min = 0, max = 3600) double delay,
    @Doc("What to do, in order.") @Label("Do") List<Action> actions)
    implements Named {
  public Rule {
    actions = List.copyOf(actions);
  }

  public Rule() {
    this(Id.random(), "Rule", new LevelStarts(), true, 0, List.of());
  }
}
