package dev.deckle.shared.rule;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Typed;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("Gives a variable a new value.")
@Says("make {variable} of {object} {change} {value}")
public record SetVariable(
    @Doc("The variable.") @Nullable Ref<Variable> variable,
    @Doc("Whose copy, for a variable that belongs to each object.") Target object,
    @Doc("How the value is used.") Change change,
    @Doc("A value, or any expression.") Expression value)
    implements Action, Typed {
  /** What is done with the value. */
  public enum Change {
    @Label("become")
    SET,
    @Label("go up by")
    ADD,
    @Label("go down by")
    SUBTRACT
  }

  public SetVariable() {
    this(null, Target.SELF, Change.SET, Expression.EMPTY);
  }

  public Optional<Variable> in(Glossary glossary) {
    return Optional.ofNullable(variable)
        .flatMap(chosen -> glossary.named(chosen.id()))
        .filter(Variable.class::isInstance)
        .map(Variable.class::cast);
  }

  @Override
  public Optional<Type> expects(String field, Glossary glossary) {
    return in(glossary).map(Variable::type);
  }
}
