package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Expression;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An expression that has been checked, ready to be worked out.
 *
 * @param fixed its value, where that can never change
 */
public record Formula(Type type, Function<Facts, Object> work, @Nullable Object fixed) {
  public static final int LONGEST = 2000;

  /** Says what is wrong with an expression, in a designer's words. */
  public static final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    Mistake(String message) {
      super(message, null, false, false);
    }

    @Override
    public String getMessage() {
      return String.valueOf(super.getMessage());
    }
  }

  static Formula of(Type type, Object value) {
    return new Formula(type, facts -> value, value);
  }

  static Formula live(Type type, Function<Facts, Object> work) {
    return new Formula(type, work, null);
  }

  /**
   * Checks an expression.
   *
   * @throws Mistake where it cannot be read, or its types do not fit together
   */
  public static Formula compile(Expression expression, Glossary glossary) {
    return new Parser(expression, glossary, true).whole();
  }

  /** Checks one of a record's expressions against what that record expects of it. */
  public static Formula compile(
      Object owner, String field, Expression expression, Glossary glossary) {
    Optional<Type> expected =
        owner instanceof Typed typed ? typed.expects(field, glossary) : Optional.of(Type.NUMBER);
    if (owner instanceof Typed typed && typed.isFixed(field) && expected.isPresent()) {
      return of(expected.get(), fixed(expression, expected.get(), glossary));
    }
    Formula formula = compile(expression, glossary);
    expected.ifPresent(formula::require);
    return formula;
  }

  /**
   * The value of an expression that is settled before play. An empty one gives the type's blank.
   */
  public static Object fixed(Expression expression, Type type, Glossary glossary) {
    if (expression.text().isBlank()) {
      return type.blank();
    }
    Object value = new Parser(expression, glossary, false).whole().require(type).fixed;
    if (value == null) {
      throw new Mistake(
          "This is settled before the game starts, so it cannot read anything that changes. Use a plain value, or a rule.");
    }
    return value;
  }

  public Object value(Facts facts) {
    return work.apply(facts);
  }

  public double number(Facts facts) {
    return (Double) work.apply(facts);
  }

  Formula require(Type expected) {
    if (!expected.accepts(type)) {
      throw new Mistake(
          expected.kind() == type.kind()
              ? "That option belongs to another choice. Use one of this one's own."
              : "Expected "
                  + expected.words()
                  + ", but this is "
                  + (type.kind() == Type.Kind.CHOICE ? "an option" : type.words())
                  + ".");
    }
    return this;
  }
}
