package dev.deckle.shared.menu;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which key and which gamepad button does what, for one player of one game. */
public final class Keymap {
  /** What a control can be bound on. */
  public enum Device {
    KEYS,
    GAMEPAD
  }

  private static final List<Enum<?>> SPARE =
      List.of(
          Button.V,
          Button.B,
          Button.T,
          Button.H,
          Button.N,
          Button.M,
          Button.P,
          PadButton.DOWN,
          PadButton.UP,
          PadButton.VIEW);

  private final PlayerSettings settings;
  private final List<InputAction> inputs;
  private final boolean builds;
  private final boolean sideOn;
  private final Map<Control, Enum<?>> keys;
  private final Map<Control, Enum<?>> buttons;

  /** With the controls for building, if the game has a party. */
  public static Keymap of(PlayerSettings settings, Project project) {
    List<SceneObject> objects =
        project.all(Arrangement.class).stream().flatMap(level -> level.objects().stream()).toList();
    return new Keymap(
        settings,
        project.settings().inputs(),
        objects.stream().anyMatch(object -> object.has(Linker.class)),
        objects.stream()
            .flatMap(object -> object.component(Player.class).stream())
            .allMatch(player -> player.view() == Player.View.SIDE_ON));
  }

  public Keymap(PlayerSettings settings, List<InputAction> inputs) {
    this(settings, inputs, false, false);
  }

  private Keymap(
      PlayerSettings settings, List<InputAction> inputs, boolean builds, boolean sideOn) {
    this.builds = builds;
    this.sideOn = sideOn;
    this.settings = settings;
    this.inputs = inputs;
    keys = read(Device.KEYS, Control::key, Button.values());
    buttons = read(Device.GAMEPAD, Control::pad, PadButton.values());
  }

  public PlayerSettings settings() {
    return settings;
  }

  /** The same game's, for other settings. */
  public Keymap with(PlayerSettings changed) {
    return new Keymap(changed, inputs, builds, sideOn);
  }

  /** Whether the whole game is seen from the side, so that there is no forward. */
  boolean isSideOn() {
    return sideOn;
  }

  boolean builds() {
    return builds;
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
    Stream.of(
            Control.BUILT_IN,
            builds ? Control.BUILDING : List.<Control>of(),
            inputs.stream().map(Control::of).toList())
        .flatMap(List::stream)
        .forEach(
            control -> {
              String chosen = settings.text(entry(device, control));
              Enum<?> unchanged = usual.apply(control);
              if (unchanged != null && Control.BUILDING.contains(control)) {
                unchanged = freeOfInputs(unchanged, usual, bound.values());
              }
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

  /** A game's own input keeps its usual key, and building takes a spare one. */
  private Enum<?> freeOfInputs(
      Enum<?> wanted, Function<Control, @Nullable Enum<?>> usual, Collection<Enum<?>> bound) {
    Predicate<Enum<?>> named =
        key ->
            inputs.stream().map(Control::of).anyMatch(control -> key.equals(usual.apply(control)));
    return !named.test(wanted)
        ? wanted
        : SPARE.stream()
            .filter(
                key ->
                    key.getDeclaringClass() == wanted.getDeclaringClass()
                        && !named.test(key)
                        && !bound.contains(key))
            .findFirst()
            .orElse(wanted);
  }

  private static String entry(Device device, Control control) {
    return Words.key(device) + "." + control.name();
  }
}
