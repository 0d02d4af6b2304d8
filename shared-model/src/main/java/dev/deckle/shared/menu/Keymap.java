package dev.deckle.shared.menu;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.schema.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which key and which gamepad button does what, for one player of one game. */
public final class Keymap {
  /** What a control can be bound on. */
  public enum Device {
    KEYS,
    GAMEPAD
  }

  private final PlayerSettings settings;
  private final List<InputAction> inputs;
  private final Map<Control, Enum<?>> keys;
  private final Map<Control, Enum<?>> buttons;

  public Keymap(PlayerSettings settings, List<InputAction> inputs) {
    this.settings = settings;
    this.inputs = inputs;
    keys = read(Device.KEYS, Control::key, Button.values());
    buttons = read(Device.GAMEPAD, Control::pad, PadButton.values());
  }

  public PlayerSettings settings() {
    return settings;
  }

  /** The game's own. */
  public List<InputAction> inputs() {
    return inputs;
  }

  /** A {@link Button} or a {@link PadButton} for each control that the device has one for. */
  public Map<Control, Enum<?>> on(Device device) {
    return device == Device.KEYS ? keys : buttons;
  }

  /** Whether one of the game's own inputs has a key or a button. */
  public boolean isNamed(Enum<?> pressed) {
    return inputs.stream()
        .map(Control::of)
        .anyMatch(
            control -> pressed.equals(keys.get(control)) || pressed.equals(buttons.get(control)));
  }

  /** Whatever had the key takes the control's old one, so nothing is ever left without. */
  PlayerSettings bind(Device device, Control control, Enum<?> pressed) {
    Enum<?> old = requireNonNull(on(device).get(control));
    PlayerSettings changed = settings;
    for (Map.Entry<Control, Enum<?>> other : on(device).entrySet()) {
      if (other.getValue().equals(pressed)) {
        changed = changed.with(entry(device, other.getKey()), Words.key(old));
      }
    }
    return changed.with(entry(device, control), Words.key(pressed));
  }

  PlayerSettings reset(Device device) {
    PlayerSettings changed = settings;
    for (Control control : on(device).keySet()) {
      changed = changed.with(entry(device, control), "");
    }
    return changed;
  }

  private Map<Control, Enum<?>> read(
      Device device, Function<Control, @Nullable Enum<?>> usual, Enum<?>[] all) {
    Map<Control, Enum<?>> bound = new LinkedHashMap<>();
    Stream.concat(Control.BUILT_IN.stream(), inputs.stream().map(Control::of))
        .forEach(
            control -> {
              String chosen = settings.text(entry(device, control));
              Enum<?> unchanged = usual.apply(control);
              if (unchanged != null) {
                bound.put(
                    control,
                    Arrays.stream(all)
                        .filter(each -> Words.key(each).equals(chosen))
                        .findFirst()
                        .orElse(unchanged));
              }
            });
    return Collections.unmodifiableMap(bound);
  }

  private static String entry(Device device, Control control) {
    return Words.key(device) + "." + control.name();
  }
}
