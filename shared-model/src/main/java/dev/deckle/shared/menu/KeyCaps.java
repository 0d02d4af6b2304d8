package dev.deckle.shared.menu;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.schema.Words;

/** The caps of a keyboard or a gamepad. */
record KeyCaps(Keymap keymap, Keymap.Device device, Machine machine, Phrases phrases)
    implements Caps {
  @Override
  public String of(Control control) {
    Enum<?> bound = requireNonNull(keymap.on(device).get(control));
    return bound instanceof InputAction.Button key
        ? phrases.find("key", key).orElseGet(() -> machine.keyLabel().apply(key))
        : phrases.find("pad", bound).orElseGet(() -> Words.label(bound));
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
