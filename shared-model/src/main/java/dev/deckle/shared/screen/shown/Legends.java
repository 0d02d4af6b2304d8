package dev.deckle.shared.screen.shown;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.text.Notation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts values into the words of widgets. */
public final class Legends {
  /** A name in braces in a string. */
  public static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");

  public static final String VALUE = "value";
  public static final String ITEM_NAME = "name";

  private Legends() {}

  /** {@code counted} is the share of a number that is shown. */
  static String write(Legend legend, double counted, ScreenValues values, ListItem item) {
    String value = "";
    if (legend.uses("value")) {
      Object given = values.value(legend.value(), item);
      value =
          given instanceof Double number
              ? legend
                  .notation()
                  .write(number * counted, legend.decimals(), legend.digits(), values.languageTag())
              : plain(given, values);
    }
    Ref<StringKey> string = legend.string();
    return switch (legend.shows()) {
      case STRING -> string == null ? "" : filled(values.text(string), null, values, item);
      case BOTH -> string == null ? value : filled(values.text(string), value, values, item);
      case VALUE -> filled(value, null, values, item);
      case ITEM -> item.name();
      case MENU, NOTHING -> "";
    };
  }

  /** A name that stands for nothing is left as it was typed. */
  private static String filled(
      String text, @Nullable String value, ScreenValues values, ListItem item) {
    return text.indexOf('{') < 0
        ? text
        : PLACEHOLDER
            .matcher(text)
            .replaceAll(
                match -> {
                  String name = match.group(1);
                  return Matcher.quoteReplacement(
                      value != null && name.equals(VALUE)
                          ? value
                          : item.number() > 0 && name.equals(ITEM_NAME)
                              ? item.name()
                              : values
                                  .placeholder(name, item)
                                  .map(found -> plain(found, values))
                                  .orElse(match.group()));
                });
  }

  private static String plain(Object value, ScreenValues values) {
    if (value instanceof Double number) {
      int decimals = 0;
      while (decimals < 2 && Numbers.round(number, decimals) != Numbers.round(number, 2)) {
        decimals++;
      }
      return Notation.NUMBER.write(number, decimals, 1, values.languageTag());
    }
    return value instanceof Boolean yes ? (yes ? "✓" : "–") : values.words((Id) value);
  }
}
