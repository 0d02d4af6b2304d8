package dev.deckle.shared.screen.shown;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.Filling;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a screen is bound to: a running game, the studio's trial values, or the player's settings.
 * Asking changes nothing.
 */
public interface ScreenValues {
  /** The reader's language. */
  String languageTag();

  /** A string in its right plural form, with what {@code values} gives for its placeholders. */
  String text(Ref<StringKey> string, Function<String, Optional<Filling>> values);

  /** Whether a value that is an id names a string. */
  boolean isString(Id value);

  /** A string with the variables that it names filled in, as a caption shows it. */
  default String said(Ref<StringKey> string) {
    return Legends.filled(string, null, this, ListItem.NONE);
  }

  /** A {@link Double}, a {@link Boolean} or an {@link Id}. */
  Object value(Expression expression, ListItem item);

  /** What a name in braces in a string stands for, if anything. */
  Optional<Object> placeholder(String name, ListItem item);

  /**
   * The words for a value that is an id: a string's text, or the name of an option or an object.
   */
  String words(Id value);

  boolean holds(Condition condition, ListItem item);

  /** The repeats of a list, which may itself be in an item of another. */
  List<ListItem> items(Widget list, ListItem outer);

  /** The widget with its animated fields as they are now. */
  Widget live(Widget widget);

  /** Where a slider or a toggle stands: a {@link Double} or a {@link Boolean}. */
  default Object setting(Widget control, ListItem item) {
    Ref<Variable> variable = ((Setter) control.kind()).variable();
    return variable == null ? false : value(new Expression("{" + variable.id() + "}"), item);
  }

  /** The words on a widget. */
  default String wording(Widget widget, Legend legend, ListItem item) {
    return Legends.write(legend, widget.counted() / 100, this, item);
  }
}
