package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc("Something that the player can press, by a name of your own.")
@Label("Input")
public record InputAction(
    Id id,
    @Doc("Shown in rules.") String name,
    @Doc("The key or button. Letters go by their place on a QWERTY keyboard.") Button button,
    @Doc("The gamepad's button.") @Label("Gamepad") PadButton pad,
    @Doc("What the player knows it as, where they give it another key.") @IfEmpty("Its name")
        @Nullable Ref<StringKey> title)
    implements Named {
  /** What an input can be bound to. */
  public enum Button {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    @Label("1")
    DIGIT_1,
    @Label("2")
    DIGIT_2,
    @Label("3")
    DIGIT_3,
    @Label("4")
    DIGIT_4,
    @Label("5")
    DIGIT_5,
    @Label("6")
    DIGIT_6,
    @Label("7")
    DIGIT_7,
    @Label("8")
    DIGIT_8,
    @Label("9")
    DIGIT_9,
    @Label("0")
    DIGIT_0,
    SPACE,
    SHIFT,
    CTRL,
    TAB,
    ENTER,
    LEFT_MOUSE,
    RIGHT_MOUSE,
    MIDDLE_MOUSE
  }

  public InputAction(Id id, String name, Button button) {
    this(id, name, button, PadButton.X, null);
  }

  public InputAction() {
    this(Id.random(), "use", Button.E);
  }
}
