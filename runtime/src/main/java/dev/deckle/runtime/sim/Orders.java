package dev.deckle.runtime.sim;

import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import java.util.List;

/** What the rule that is acting means by the targets and expressions of its action. */
public interface Orders {
  /** Every piece that is meant, hidden ones too. */
  List<Entity> all(Target target);

  /**
   * One entity for each object that is meant. Self and other count even where they have just been
   * removed.
   */
  List<Entity> places(Target target);

  double number(Expression expression);

  /** The id of the rule as the designer wrote it. */
  Id cause();
}
