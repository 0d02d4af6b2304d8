package dev.deckle.shared.menu;

import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Texts;
import java.text.NumberFormat;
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
  List<Row> of(Setting.Tab tab) {
    Phrases phrases = new Phrases(texts);
    List<Row> rows = new ArrayList<>();

    Arrays.stream(Setting.values())
        .filter(
            setting ->
                setting.tab == tab
                    && (setting != Setting.PROMPTS
                        || isUsed(Control.GRIP)
                        || isUsed(Control.NEXT_TOOL)))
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
              NumberFormat.getPercentInstance(Locale.forLanguageTag(texts.language().tag()))
                  .format(share),
              share,
              false));
    } else {
      boolean language = setting == Setting.LANGUAGE;
      String current = language ? texts.language().tag() : machine.size();
      UnaryOperator<String> words =
          language ? Rows::languageName : size -> size.replace("x", " × ");
      rows.add(new Row(subject, name, words.apply(current), 0, subject.equals(open)));
      if (subject.equals(open)) {
        for (String option :
            language ? project.languages().stream().map(Language::tag).toList() : machine.sizes()) {
          rows.add(
              new Row(
                  new Row.Pick(setting, option),
                  "",
                  words.apply(option),
                  0,
                  option.equals(current)));
        }
      }
    }
  }

  private static String languageName(String tag) {
    String name = new Language(tag).ownName();
    return name.isEmpty()
        ? tag
        : name.substring(0, 1).toUpperCase(Locale.forLanguageTag(tag)) + name.substring(1);
  }

  private void addBindings(Keymap.Device device, Phrases phrases, List<Row> rows) {
    Keymap keymap = new Keymap(settings, project.settings().inputs());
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
    // The list scrolls to the focus, so it must end in something that can have that.
    rows.add(new Row(new Row.Note(), phrases.get("note", device), ""));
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
        .orElseGet(() -> phrases.get("control." + control.name()));
  }

  /** A game that is only seen from the side has no forward, and not every player crouches. */
  private boolean isUsed(Control control) {
    if (control.equals(Control.GRIP)) {
      return objects().anyMatch(object -> object.has(Interactive.class));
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
        || players().anyMatch(player -> player.view() != Player.View.SIDE_ON);
  }

  private Stream<Player> players() {
    return objects().flatMap(object -> object.component(Player.class).stream());
  }

  private Stream<SceneObject> objects() {
    return project.all(Arrangement.class).stream().flatMap(level -> level.objects().stream());
  }
}
