package dev.deckle.shared.component.logic;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Typed;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("Gives this object its own first values of variables that belong to each object.")
public record StartingValues(@Doc("The variables, and their values.") List<StartingValue> values)
    implements Component {
  @Doc("One variable's first value for an object.")
  @Says("{variable} starts at {value}")
  public record StartingValue(
      @Doc("A variable that belongs to each object.") @Nullable Ref<Variable> variable,
      @Doc("Its first value.") Expression value)
      implements Typed {
    public StartingValue() {
      this(null, Expression.EMPTY);
    }

    @Override
    public Optional<Type> expects(String field, Glossary glossary) {
      return Optional.ofNullable(variable)
          .flatMap(chosen -> glossary.named(chosen.id()))
          .filter(Variable.class::isInstance)
          .map(named -> ((Variable) named).type());
    }

    @Override
    public boolean isFixed(String field) {
      return true;
    }
  }

  public StartingValues {
    values = List.copyOf(values);
  }

  public StartingValues() {
    this(List.of(new StartingValue()));
  }
}
