package dev.deckle.shared.menu;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Texts;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Puts a player's own keys or buttons where a string names a control, as in {@code {control:jump}}.
 */
public final class ControlNames implements Texts.Rewording {
  public static final String PREFIX = "control:";
  private static final String MOVE = "move";
  private static final String LOOK = "look";

  private final Project project;

  /** Only asked where a text names a control, since it reads all of a game's objects. */
  private final Supplier<Caps> caps;

  private ControlNames(Project project, Supplier<Caps> caps) {
    this.project = project;
    this.caps = caps;
  }

  /** As a new player at a keyboard has them. */
  public static ControlNames usual(Project project, Texts texts) {
    return new ControlNames(
        project,
        () ->
            new KeyCaps(
                Keymap.of(PlayerSettings.NONE, project),
                Keymap.Device.KEYS,
                Machine.PLAIN,
                new Phrases(texts)));
  }

  public static ControlNames atScreen(
      Project project,
      Texts texts,
      Keymap keymap,
      Keymap.Device device,
      Supplier<Machine> machine) {
    return new ControlNames(
        project, () -> new KeyCaps(keymap, device, machine.get(), new Phrases(texts)));
  }

  public static ControlNames inHeadset(
      Project project, Texts texts, WandMap map, PlayerSettings settings) {
    return new ControlNames(project, () -> new WandCaps(map, settings, new Phrases(texts)));
  }

  @Override
  public String of(Ref<StringKey> key, String text) {
    return text.contains(PREFIX) ? Placeholder.fill(text, gap -> capOf(gap.name())) : text;
  }

  /**
   * What stands for a name in braces, if that is a control's. A device that lacks the control gives
   * a dash.
   */
  public Optional<String> capOf(String placeholder) {
    if (!placeholder.startsWith(PREFIX)) {
      return Optional.empty();
    }
    String name = placeholder.substring(PREFIX.length()).strip();
    return named(name)
        .map(control -> caps.get().of(control))
        .or(
            () ->
                name.equalsIgnoreCase(MOVE)
                    ? Optional.of(caps.get().move())
                    : name.equalsIgnoreCase(LOOK)
                        ? Optional.of(caps.get().view())
                        : Optional.empty())
        .map(cap -> cap.isEmpty() ? "–" : cap);
  }

  /** The game's own inputs come first, so that a control which Deckle gains takes no name away. */
  private Optional<Control> named(String name) {
    return project.settings().inputs().stream()
        .filter(input -> input.name().strip().equalsIgnoreCase(name))
        .map(Control::of)
        .findFirst()
        .or(
            () ->
                Stream.concat(Control.BUILT_IN.stream(), Control.BUILDING.stream())
                    .filter(control -> control.written().equalsIgnoreCase(name))
                    .findFirst());
  }
}
