package dev.deckle.shared.screen;

import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Destination;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc(
    "Repeats the widgets inside it. In their expressions, item is the number of each repeat, from 1.")
@Label("List")
public record ListWidget(
    @Doc("What there is one repeat for.") @Label("For each") Each each,
    @Doc("The levels, in order. With none, it is every level, by name.") List<ListedLevel> levels,
    @Doc("The table. An expression reads an item's cell as Prices[item].cost.")
        @Nullable Ref<ConstantTable> table,
    @Doc("How many there are, such as a variable for lives.") Expression count)
    implements WidgetKind, Conditional {
  /** The most items that a list shows. */
  public static final int MOST = 500;

  /** What a list can go through. */
  public enum Each {
    @Doc(
        "Inside it, won, unlocked and variables that are saved per level are those of the item's level.")
    LEVEL,
    @Doc("A row of a table.")
    TABLE_ROW,
    @Doc("A number from 1 up to a count.")
    NUMBER,
    @Doc(
        "A character that has joined the party. Inside it, self is that character. The player can click its buttons, even on a HUD.")
    @Label("Party member")
    CHARACTER,
    @Doc(
        "In the settings menu, a line of the open tab. Each keeps only the slider, the toggle or the button that suits it.")
    SETTING,
    @Doc("In the settings menu, a tab.")
    SETTINGS_TAB
  }

  @Doc("One level of a list.")
  @Label("Level")
  public record ListedLevel(
      @Doc("The level.") @Nullable Ref<Destination> level,
      @Doc("What the player knows it as.") @IfEmpty("The level's name")
          @Nullable Ref<StringKey> title) {
    public ListedLevel() {
      this(null, null);
    }
  }

  public ListWidget {
    levels = List.copyOf(levels);
  }

  public ListWidget() {
    this(Each.LEVEL, List.of(), null, Expression.of(3));
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "levels" -> each == Each.LEVEL;
      case "table" -> each == Each.TABLE_ROW;
      case "count" -> each == Each.NUMBER;
      default -> true;
    };
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain.with("stacking", new Stacking(Stacking.Way.COLUMN, 12));
  }
}
