package dev.deckle.shared.menu;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.schema.Words;

/** Names the keys and the buttons that one player has on one device, in their language. */
record Caps(Keymap keymap, Keymap.Device device, Machine machine, Phrases phrases) {
  String of(Control control) {
    Enum<?> bound = requireNonNull(keymap.on(device).get(control));
    return bound instanceof InputAction.Button key
        ? phrases.find("key", key).orElseGet(() -> machine.keyLabel().apply(key))
        : phrases.find("pad", bound).orElseGet(() -> Words.label(bound));
  }

  /** What moves a held thing nearer and further. */
  String distance() {
    return device == Keymap.Device.KEYS
        ? phrases.get("key.wheel")
        : of(Control.TURN_LEFT) + " / " + of(Control.TURN_RIGHT);
  }

  String look() {
    return device == Keymap.Device.KEYS
        ? phrases.get("key.mouse")
        : phrases.get("pad", PadButton.RIGHT_STICK);
  }
}
