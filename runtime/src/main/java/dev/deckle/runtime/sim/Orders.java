package dev.deckle.runtime.sim;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import java.util.List;

/** What the rule that is acting means by the targets and expressions of its action. */
public interface Orders {
  /** Every entity that is meant, hidden ones too. */
  List<Entity> all(Target target);

  /** As {@link #all}, but self and other count even where they have just been removed. */
  List<Entity> places(Target target);

  double number(Expression expression);

  /** {@code object} counts only for a variable that belongs to each object. */
  Object value(Variable variable, Id object);

  Id self();

  /** The id of the rule as the designer wrote it. */
  Id cause();
}
