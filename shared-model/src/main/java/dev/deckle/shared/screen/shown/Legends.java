package dev.deckle.shared.screen.shown;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.strings.Filling;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.text.Notation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts values into the words of widgets and captions. */
public final class Legends {
  public static final String ITEM_NAME = "name";

  private Legends() {}

  /**
   * Whether a placeholder stands for a widget's value. The first numbered one, as in an imported
   * string, does too.
   */
  public static boolean isValue(String name) {
    return name.equals(Placeholder.VALUE) || name.equals("0");
  }

  /** {@code counted} is the share of a number that is shown. */
  static String write(Legend legend, double counted, ScreenValues values, ListItem item) {
    Object given = legend.uses("value") ? values.value(legend.value(), item) : null;
    Filling value =
        given == null
            ? null
            : given instanceof Double number
                ? number(number * counted, legend, values)
                : plain(given, values);
    Ref<StringKey> string = legend.string();
    return switch (legend.shows()) {
      case STRING, BOTH ->
          string != null ? filled(string, value, values, item) : value == null ? "" : value.text();
      case VALUE ->
          given instanceof Id id && values.isString(id)
              ? filled(new Ref<>(id), null, values, item)
              : requireNonNull(value).text();
      case ITEM -> item.name();
      case MENU, VERSION, NOTHING -> "";
    };
  }

  /** A name that stands for nothing is left as it was typed. */
  static String filled(
      Ref<StringKey> string, @Nullable Filling value, ScreenValues values, ListItem item) {
    return values.text(
        string,
        name ->
            value != null && isValue(name)
                ? Optional.of(value)
                : item.number() > 0 && name.equals(ITEM_NAME)
                    ? Optional.of(new Filling(item.name()))
                    : values.placeholder(name, item).map(found -> plain(found, values)));
  }

  private static Filling number(double number, Legend legend, ScreenValues values) {
    return new Filling(
        legend.notation().write(number, legend.decimals(), legend.digits(), values.languageTag()),
        legend.notation() == Notation.PERCENT ? 100 * number : number,
        legend.decimals());
  }

  private static Filling plain(Object value, ScreenValues values) {
    if (value instanceof Double number) {
      int decimals = 0;
      while (decimals < 2 && Numbers.round(number, decimals) != Numbers.round(number, 2)) {
        decimals++;
      }
      return new Filling(
          Notation.NUMBER.write(number, decimals, 1, values.languageTag()), number, decimals);
    }
    return new Filling(value instanceof Boolean yes ? (yes ? "✓" : "–") : values.words((Id) value));
  }
}
