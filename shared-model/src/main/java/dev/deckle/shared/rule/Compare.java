package dev.deckle.shared.rule;

import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Typed;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;
import java.util.Optional;

@Doc("Compares two values of the same type.")
@Says("{left} {comparison} {right}")
public record Compare(
    @Doc("A variable, or any expression.") @Label("Value") Expression left,
    @Doc("How they must compare.") Comparison comparison,
    @Doc("What it is compared with.") @Label("With") Expression right)
    implements Condition, Typed {
  public Compare() {
    this(Expression.EMPTY, Comparison.EQUAL, Expression.EMPTY);
  }

  @Override
  public Optional<Type> expects(String field, Glossary glossary) {
    if (comparison.needsNumbers()) {
      return Optional.of(Type.NUMBER);
    }
    try {
      return field.equals("left")
          ? Optional.empty()
          : Optional.of(Formula.compile(left, glossary).type());
    } catch (Formula.Mistake saidOfTheLeft) {
      return Optional.empty();
    }
  }
}
