package dev.deckle.shared.component.hand;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("A keypad has been given its last digit.")
@Label("Code is entered")
@Says("{keypad} is given {code}")
public record TakesCode(
    @Doc("An object with a keypad.") @Needs(Keypad.class) Target keypad,
    @Doc("What was typed.") Code code)
    implements Event {
  /** How a try turns out. */
  public enum Code {
    @Doc("The keypad's own. It takes no more after that.")
    @Label("the right code")
    RIGHT,
    @Doc("Any other. It is wiped after a moment.")
    @Label("a wrong code")
    WRONG
  }

  public TakesCode() {
    this(new Target(), Code.RIGHT);
  }

  @Override
  public Target subject() {
    return keypad;
  }

  @Override
  public Object topic() {
    return code;
  }
}
