package dev.deckle.shared.expression;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.function.Function;

/**
 * What an expression gives. In play a number is a {@link Double}, yes or no is a {@link Boolean},
 * and anything else is an {@link Id}.
 *
 * @param options those that a choice may be
 */
public record Type(Kind kind, List<Id> options) {
  /** No object, string or option. */
  public static final Id NOTHING = new Id("");

  public static final Type NUMBER = new Type(Kind.NUMBER, List.of());
  public static final Type YES_OR_NO = new Type(Kind.YES_OR_NO, List.of());
  public static final Type STRING = new Type(Kind.STRING, List.of());
  public static final Type OBJECT = new Type(Kind.OBJECT, List.of());

  /** Each with its words in a message. */
  public enum Kind {
    NUMBER("a number"),
    YES_OR_NO("yes or no"),
    CHOICE("one of its options"),
    STRING("a string"),
    OBJECT("an object"),
    TAG("a tag"),
    CURVE("a curve"),
    INPUT("an input"),
    TABLE("a table");
    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  public static Type of(Kind kind) {
    return new Type(kind, List.of());
  }

  static Type of(Variable.Holds holds, List<Option> options) {
    return switch (holds) {
      case NUMBER -> NUMBER;
      case YES_OR_NO -> YES_OR_NO;
      case STRING -> STRING;
      case OBJECT -> OBJECT;
      case CHOICE -> new Type(Kind.CHOICE, options.stream().map(Option::id).toList());
    };
  }

  public boolean accepts(Type other) {
    return kind == other.kind && options.containsAll(other.options);
  }

  /** Whether a value from elsewhere, such as an older save, is one of this type. */
  public boolean admits(Object value) {
    return switch (kind) {
      case NUMBER -> value instanceof Double;
      case YES_OR_NO -> value instanceof Boolean;
      case CHOICE -> value instanceof Id id && options.contains(id);
      default -> value instanceof Id;
    };
  }

  public Object blank() {
    return kind == Kind.NUMBER
        ? (Object) 0.0
        : kind == Kind.YES_OR_NO ? (Object) false : options.isEmpty() ? NOTHING : options.get(0);
  }

  public String words() {
    return kind.words;
  }

  /** A value as a designer would write it. */
  public static String words(Object value, Function<Id, String> names) {
    if (value instanceof Double number) {
      return Numbers.brief(number);
    }
    if (value instanceof Boolean yes) {
      return yes ? "yes" : "no";
    }
    return value.equals(NOTHING) ? "nothing" : names.apply((Id) value);
  }
}
