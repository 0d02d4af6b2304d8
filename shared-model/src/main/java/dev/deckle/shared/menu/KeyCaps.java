package dev.deckle.shared.menu;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The caps of a keyboard or a gamepad. */
record KeyCaps(Keymap keymap, Keymap.Device device, Machine machine, Phrases phrases)
    implements Caps {
  private static final List<Control> WALKING =
      List.of(Control.FORWARD, Control.LEFT, Control.BACKWARD, Control.RIGHT);

  @Override
  public String of(Control control) {
    Enum<?> bound = keymap.on(device).get(control);
    if (bound == null) {
      return withoutBinding(control);
    }
    return bound instanceof InputAction.Button key
        ? phrases.find("key", key).orElseGet(() -> machine.keyLabel().apply(key))
        : phrases.find("pad", bound).orElseGet(() -> Words.label(bound));
  }

  /** What does a control's work on a device that gives it no key or button of its own. */
  private String withoutBinding(Control control) {
    if (hasKeys()) {
      return control.pad() != null && control.key() == null ? distance() : "";
    }
    if (WALKING.contains(control)) {
      return move();
    }
    return control.equals(Control.PLACE)
        ? of(Control.USE)
        : control.equals(Control.TAKE_BACK)
            ? of(Control.GRIP)
            : control.pad() == null ? look() : "";
  }

  @Override
  public String move() {
    return hasKeys()
        ? (keymap.isSideOn() ? Stream.of(Control.LEFT, Control.RIGHT) : WALKING.stream())
            .map(this::of)
            .collect(Collectors.joining(" "))
        : phrases.get("pad", PadButton.LEFT_STICK);
  }

  @Override
  public boolean hasKeys() {
    return device == Keymap.Device.KEYS;
  }

  @Override
  public String distance() {
    return device == Keymap.Device.KEYS
        ? phrases.get("key.wheel")
        : of(Control.TURN_LEFT) + " / " + of(Control.TURN_RIGHT);
  }

  @Override
  public String look() {
    return device == Keymap.Device.KEYS
        ? phrases.get("key.mouse")
        : phrases.get("pad", PadButton.RIGHT_STICK);
  }
}
