package dev.deckle.shared.menu;

import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.project.Bending;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.text.Notation;
import dev.deckle.shared.vision.Vision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the lines of the settings screen.
 *
 * @param open the choice that shows its options, or the binding that waits for a press
 * @param worn the view of the level that is being played in a headset; null at a screen
 */
record Rows(
    Project project,
    Texts texts,
    PlayerSettings settings,
    Machine machine,
    Row.@Nullable Subject open,
    Player.@Nullable View worn) {
  /** What a choice can be, as it is stored, and the words for each. */
  private record Options(List<String> all, String current, UnaryOperator<String> words) {
    static Options among(Enum<?> current, UnaryOperator<String> words) {
      return new Options(
          Arrays.stream(current.getDeclaringClass().getEnumConstants())
              .map(option -> Words.key((Enum<?>) option))
              .toList(),
          Words.key(current),
          words);
    }
  }

  List<Row> of(Setting.Tab tab) {
    Phrases phrases = new Phrases(texts);
    List<Row> rows = new ArrayList<>();

    Arrays.stream(Setting.values())
        .filter(setting -> setting.tab == tab && isUsed(setting))
        .forEach(setting -> add(setting, phrases, rows));
    if (tab == Setting.Tab.VR && worn != null) {
      // After the switch that brings it, which must stay under the focus.
      rows.add(1, new Row(new Row.Recentre(), "", phrases.get("control.recentre")));
    }
    if (tab == Setting.Tab.KEYS || tab == Setting.Tab.GAMEPAD) {
      addBindings(
          tab == Setting.Tab.KEYS ? Keymap.Device.KEYS : Keymap.Device.GAMEPAD, phrases, rows);
    }
    if (tab == Setting.Tab.VR) {
      addWands(phrases, rows);
    }
    return rows;
  }

  private void addWands(Phrases phrases, List<Row> rows) {
    Player.View view =
        worn != null
            ? worn
            : players().map(Player::view).findFirst().orElse(Player.View.FIRST_PERSON);
    WandCaps caps = new WandCaps(new WandMap(project, view, settings), settings, phrases);
    BiConsumer<String, String> add = (name, cap) -> rows.add(new Row(new Row.Dealt(), name, cap));
    rows.add(new Row(new Row.Note(), phrases.get("note.vr"), ""));
    if (caps.map().walksByStick()) {
      add.accept(phrases.get("control.move"), caps.thumb(1));
    }
    Stream.of(Control.USE, Control.GRIP)
        .filter(this::isUsed)
        .forEach(control -> add.accept(name(control, phrases), caps.of(control)));
    caps.map()
        .all()
        .forEach(
            (slot, control) -> {
              if (isUsed(control) || view == Player.View.FIRST_PERSON) {
                add.accept(name(control, phrases), caps.of(slot));
              }
            });
    add.accept(phrases.get("command.pause"), caps.menu(0));
  }

  private void add(Setting setting, Phrases phrases, List<Row> rows) {
    Row.Of subject = new Row.Of(setting);
    String name = phrases.get("setting", setting);
    if (setting.kind == Setting.Kind.SWITCH) {
      rows.add(new Row(subject, name, "", settings.isOn(setting) ? 1 : 0, false));
    } else if (setting.kind == Setting.Kind.SHARE) {
      double share = settings.share(setting);
      rows.add(
          new Row(
              subject,
              name,
              setting == Setting.FIELD_OF_VIEW
                  ? Math.round(settings.fieldOfView(lookingPlayer().orElseThrow())) + "°"
                  : percent(share),
              share,
              false));
    } else {
      Options options = options(setting, phrases);
      rows.add(
          new Row(subject, name, options.words.apply(options.current), 0, subject.equals(open)));
      if (subject.equals(open)) {
        for (String option : options.all) {
          rows.add(
              new Row(
                  new Row.Pick(setting, option),
                  "",
                  options.words.apply(option),
                  0,
                  option.equals(options.current)));
        }
      }
    }
  }

  private String percent(double share) {
    return Notation.PERCENT.write(share, 0, 1, texts.language().tag());
  }

  private Options options(Setting choice, Phrases phrases) {
    return switch (choice) {
      case LANGUAGE ->
          new Options(
              project.languages().stream().map(Language::tag).toList(),
              texts.language().tag(),
              Rows::languageName);
      case TEXT_SIZE ->
          new Options(
              PlayerSettings.TEXT_SIZES,
              Long.toString(Math.round(100 * settings.textSize())),
              size -> percent(Integer.parseInt(size) / 100.0));
      case SIZE -> new Options(machine.sizes(), machine.size(), size -> size.replace("x", " × "));
      case QUALITY ->
          Options.among(settings.quality(project), option -> phrases.get("quality." + option));
      case CORRECTION ->
          new Options(
              Stream.concat(Stream.of("off"), Stream.of(Vision.values()).map(Words::key)).toList(),
              settings.vision().map(Words::key).orElse("off"),
              option -> phrases.get("vision." + option));
      default -> throw new IllegalArgumentException(choice + " is no choice");
    };
  }

  private boolean isUsed(Setting setting) {
    return switch (setting) {
      case PROMPTS -> isUsed(Control.GRIP) || isUsed(Control.NEXT_TOOL);
      case MOUSE_SPEED, INVERT_MOUSE, INVERT_STICK -> looksAround();
      case STICK_SPEED -> looksAround() || has(Linker.class);
      case FIELD_OF_VIEW -> lookingPlayer().isPresent();
      case BEND -> Bending.isUsedIn(project);
      case SHARPENING ->
          project.all(Level.class).stream().anyMatch(level -> level.filters().sharpen());
      default -> true;
    };
  }

  private static String languageName(String tag) {
    String name = new Language(tag).ownName();
    return name.isEmpty()
        ? tag
        : name.substring(0, 1).toUpperCase(Locale.forLanguageTag(tag)) + name.substring(1);
  }

  private void addBindings(Keymap.Device device, Phrases phrases, List<Row> rows) {
    Keymap keymap = Keymap.of(settings, project);
    Caps caps = new KeyCaps(keymap, device, machine, phrases);
    for (Control control : keymap.on(device).keySet()) {
      Row.Binding subject = new Row.Binding(device, control);
      if (isUsed(control)) {
        rows.add(
            new Row(
                subject,
                name(control, phrases),
                subject.equals(open) ? phrases.get("waiting", device) : caps.of(control),
                0,
                subject.equals(open)));
      }
    }
    if (isUsed(Control.INSPECT)) {
      rows.add(
          new Row(
              new Row.Note(), phrases.get("note.distance").replace("{0}", caps.distance()), ""));
    }
    if (keymap.builds() && device == Keymap.Device.KEYS) {
      rows.add(new Row(new Row.Note(), phrases.get("note.building"), ""));
    }
    // The list scrolls to the focus, so it must end in something that can have that.
    boolean more =
        device == Keymap.Device.KEYS ? has(Tool.class) : looksAround() || isUsed(Control.USE);
    rows.add(new Row(new Row.Note(), phrases.get(more ? "note" : "note.moving", device), ""));
    rows.add(new Row(new Row.Reset(device), "", phrases.get("reset")));
  }

  private String name(Control control, Phrases phrases) {
    return project.settings().inputs().stream()
        .filter(input -> Control.of(input).equals(control))
        .map(
            input ->
                Optional.ofNullable(input.title())
                    .map(texts::get)
                    .filter(text -> !text.isEmpty())
                    .orElse(input.name()))
        .findFirst()
        .orElseGet(() -> builtInName(control, phrases));
  }

  /**
   * Where there is a party, the hand's two buttons also build, and in most such games do nothing
   * else.
   */
  private String builtInName(Control control, Phrases phrases) {
    String name = phrases.get("control." + control.name());
    if (control.equals(Control.PLACE) || control.equals(Control.TAKE_BACK)) {
      return phrases.get("control.second").replace("{0}", name);
    }
    boolean uses = control.equals(Control.USE);
    if (!(uses || control.equals(Control.GRIP)) || !has(Linker.class)) {
      return name;
    }
    String building = phrases.get(uses ? "control.place" : "control.take-back");
    return has(Interactive.class) || (uses && has(Tool.class)) ? name + " / " + building : building;
  }

  private boolean has(Class<? extends Component> kind) {
    return objects().anyMatch(object -> object.has(kind));
  }

  /** A game that is only seen from the side has no forward, and not every player crouches. */
  private boolean isUsed(Control control) {
    if (control.equals(Control.USE)) {
      return Stream.of(
              Interactive.class, Tool.class, Linker.class, Projectile.class, Signboard.class)
          .anyMatch(this::has);
    }
    if (control.equals(Control.GRIP)) {
      return has(Interactive.class) || has(Linker.class);
    }
    if (control.equals(Control.INSPECT)) {
      return objects().anyMatch(object -> object.has(Holdable.class) || object.has(Brush.class));
    }
    if (control.equals(Control.NEXT_TOOL) || control.equals(Control.THROW_TOOL)) {
      return objects().anyMatch(object -> object.has(Tool.class));
    }
    if (control.equals(Control.CROUCH)) {
      return players().anyMatch(Player::crouches);
    }
    return !List.of(Control.FORWARD, Control.BACKWARD, Control.TURN_LEFT, Control.TURN_RIGHT)
            .contains(control)
        || looksAround();
  }

  private boolean looksAround() {
    return has(Projectile.class) || lookingPlayer().isPresent();
  }

  private Optional<Player> lookingPlayer() {
    return players().filter(player -> player.view() != Player.View.SIDE_ON).findFirst();
  }

  private Stream<Player> players() {
    return objects().flatMap(object -> object.component(Player.class).stream());
  }

  private Stream<SceneObject> objects() {
    return project.all(Arrangement.class).stream().flatMap(level -> level.objects().stream());
  }
}
