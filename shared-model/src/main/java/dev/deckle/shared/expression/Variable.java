package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Targetable;
import java.util.List;
import java.util.Optional;

@Doc("A value that rules read and change.")
public record Variable(
    Id id,
    @Doc("Used in rules and expressions. Renaming breaks nothing.") String name,
    @Doc("What kind of value it holds.") Holds holds,
    @Doc("Whose it is, and so how long it lasts.") @Label("Belongs to") Scope scope,
    @Doc("The values that it can have.") List<Option> options,
    @Doc("Its first value. Left empty, that is 0, no, the first option or nothing.")
        @Label("Starts at")
        Expression start)
    implements Targetable, Conditional, Typed {
  /** The types that a variable can have. */
  public enum Holds {
    @Doc("A number, whole or not.")
    NUMBER,
    @Doc("Yes or no.")
    YES_OR_NO,
    @Doc("One of its own options.")
    CHOICE,
    @Doc("A string from the Strings view.")
    STRING,
    @Doc("An object in the level, or nothing.")
    OBJECT
  }

  /** Who has a copy of a variable. */
  public enum Scope {
    @Doc("Every object has its own. Starting values can give one a different first value.")
    @Label("Each object")
    OBJECT,
    @Doc("It starts afresh whenever a level starts.")
    @Label("The level")
    LEVEL,
    @Doc("It lasts from level to level, until the game is closed.")
    @Label("The run")
    RUN,
    @Doc("It is kept in the player's save file.")
    @Label("The save")
    SAVE,
    @Doc("The save file keeps one for each level, as it would a best time.")
    @Label("The save, per level")
    SAVE_PER_LEVEL
  }

  public Variable {
    options = List.copyOf(options);
  }

  public Variable() {
    this(Id.random(), "variable", Holds.NUMBER, Scope.LEVEL, List.of(), Expression.EMPTY);
  }

  public Type type() {
    return Type.of(holds, options);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("options") || holds == Holds.CHOICE;
  }

  @Override
  public Optional<Type> expects(String field, Glossary glossary) {
    return Optional.of(type());
  }

  @Override
  public boolean isFixed(String field) {
    return true;
  }
}
