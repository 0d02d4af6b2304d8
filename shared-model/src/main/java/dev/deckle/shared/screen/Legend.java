package dev.deckle.shared.screen;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Typed;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.text.Notation;
import dev.deckle.shared.text.Typeface;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("The words on a widget.")
public record Legend(
    @Doc("Where its words come from.") Shows shows,
    @Doc(
            "The string. In its text, {value} stands for the value, {name} for a list item's name, and a variable's name in braces for that variable.")
        @Nullable Ref<StringKey> string,
    @Doc("A variable, or any expression: a number, a choice or a string.") Expression value,
    @Doc("How a number is written.") @Label("Format") Notation notation,
    @Doc("How many digits follow the decimal point.") @Range(min = 0, max = 6) int decimals,
    @Doc("Zeros are put in front until there are this many digits.")
        @Label("Least digits")
        @Range(min = 1, max = 12)
        int digits,
    @Doc("Its font. Letters that this lacks come from the game's other fonts.")
        @IfEmpty("The game's font")
        @Nullable Ref<Typeface> font,
    @Doc("How tall its letters are.") @Unit("px") @Range(min = 4, max = 600) double size,
    @Doc(
            "Where its lines lie. The start is the right in a language that is written from the right.")
        Align align,
    @Doc("Make the letters smaller, by up to two fifths, where they would not fit.")
        @Label("Shrink to fit")
        boolean shrinks,
    @Doc("How thick the outline round its letters is, which keeps them readable over any scene.")
        @Label("Outline")
        @Unit("px")
        @Range(min = 0, max = 50)
        double rim,
    @Doc("The colour of the outline.") @Label("Outline colour") Colour rimColour)
    implements Conditional, Typed {
  /** The sources of words. */
  public enum Shows {
    @Doc("A string, in the player's language.")
    @Label("A string")
    STRING,
    @Doc("A value by itself.")
    @Label("A value")
    VALUE,
    @Doc("A string, with a value in the place of {value}.")
    @Label("A string with a value")
    BOTH,
    @Doc("In a list, the name of the level, the table's row or the character.")
    @Label("The item's name")
    ITEM,
    @Doc(
        "In a built-in menu: what a button does, a setting's value, a note's text, or else the menu's heading. They are translated already.")
    @Label("The menu's own words")
    MENU,
    @Doc("The version in the game's settings.")
    @Label("The game's version")
    VERSION,
    @Doc("No words.")
    NOTHING
  }

  public Legend() {
    this(
        Shows.STRING,
        null,
        Expression.EMPTY,
        Notation.NUMBER,
        0,
        1,
        null,
        28,
        Align.CENTRE,
        false,
        0,
        new Colour(0x18212e));
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "shows" -> true;
      case "string" -> shows == Shows.STRING || shows == Shows.BOTH;
      case "value", "notation", "decimals", "digits" -> shows == Shows.VALUE || shows == Shows.BOTH;
      case "rimColour" -> shows != Shows.NOTHING && rim > 0;
      default -> shows != Shows.NOTHING;
    };
  }

  @Override
  public Optional<Type> expects(String field, Glossary glossary) {
    return Optional.empty();
  }

  public Legend with(String field, Object changed) {
    return Descriptor.with(this, field, changed);
  }
}
