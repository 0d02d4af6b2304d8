package dev.deckle.shared.schema;

import dev.deckle.shared.math.Numbers;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * A value that is worked out in play. What it names stands in the text as an id in braces, so that
 * renaming breaks nothing.
 */
public record Expression(String text) {
  public static final Pattern REFERENCE = Pattern.compile("\\{([0-9a-z][0-9a-z.]*)}");
  public static final Expression EMPTY = new Expression("");

  public static Expression of(double number) {
    return new Expression(Numbers.brief(number, 6));
  }

  public static Expression of(Named thing) {
    return new Expression("{" + thing.id() + "}");
  }

  public List<Id> ids() {
    return REFERENCE.matcher(text).results().map(match -> new Id(match.group(1))).toList();
  }

  public Expression map(UnaryOperator<Id> change) {
    return new Expression(
        REFERENCE
            .matcher(text)
            .replaceAll(match -> "{" + change.apply(new Id(match.group(1))) + "}"));
  }

  @Override
  public String toString() {
    return text;
  }
}
