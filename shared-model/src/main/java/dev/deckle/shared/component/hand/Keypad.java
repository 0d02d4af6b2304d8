package dev.deckle.shared.component.hand;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;

@Doc(
    "Takes the digits that the buttons under it type, and checks them as soon as there are enough.")
public record Keypad(
    @Doc("The right code. With four digits, 42 is typed as 0042. A rule can change it.")
        @Range(min = 0, max = 999_999_999)
        @Live
        double code,
    @Doc("How many digits the code has.") @Range(min = 1, max = 9) int digits)
    implements Component {
  public Keypad() {
    this(1234, 4);
  }
}
