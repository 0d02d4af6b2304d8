package dev.deckle.shared.menu;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The built-in menus' words as strings of a game, which can then translate or reword them. Their
 * ids are the same in every project, so their keys may be renamed.
 */
public final class MenuStrings {
  private static final Map<String, String> NOTES =
      Map.ofEntries(
          Map.entry("heading", "The heading of a menu."),
          Map.entry("command", "A button in the menus."),
          Map.entry("tab", "A tab of the settings."),
          Map.entry("setting", "A line of the settings."),
          Map.entry("quality", "A quality of the picture, in the settings."),
          Map.entry(
              "vision",
              "A kind of colour blindness that the picture is corrected for, in the settings."),
          Map.entry("control", "What a key or a gamepad's button does, in the settings."),
          Map.entry("waiting", "Shown while a control is being changed."),
          Map.entry("reset", "A button in the settings."),
          Map.entry("note", "Help under the controls, in the settings."),
          Map.entry("remark", "Stands by the cursor while a character is placed or taken back."),
          Map.entry("key", "The name of a key, or of a part of the mouse."),
          Map.entry("pad", "The name of a part of a gamepad."));

  private static final String PROMPT = "A prompt about what the player aims at or holds.";

  private static final Map<Id, String> PHRASES =
      Phrases.builtIn("en").keySet().stream()
          .collect(Collectors.toMap(phrase -> of(phrase).id(), phrase -> phrase));

  private MenuStrings() {}

  static Ref<StringKey> of(String phrase) {
    return new Ref<>(new Id("menu" + phrase.replace(".", "").replace("-", "")));
  }

  public static boolean include(StringKey key) {
    return PHRASES.containsKey(key.id());
  }

  /** Whether Deckle comes with the menus in a language. */
  public static boolean areBuiltIn(String languageTag) {
    return Fallback.areKin(languageTag, "en")
        || !Phrases.builtIn(languageTag).getLocale().equals(Locale.ROOT);
  }

  public static boolean areAllIn(Project project) {
    Language source = project.source();
    return PHRASES.values().stream().allMatch(phrase -> source.text(of(phrase)).isPresent());
  }

  public static List<StringKey> keys() {
    return PHRASES.values().stream()
        .sorted()
        .map(
            phrase ->
                new StringKey(
                    of(phrase).id(),
                    "menu." + phrase,
                    NOTES.getOrDefault(phrase.split("\\.", 2)[0], PROMPT)))
        .toList();
  }

  /** Deckle's words for one of the {@link #keys}, in English where it lacks the language. */
  public static String builtIn(StringKey key, String languageTag) {
    return Phrases.builtIn(languageTag).getString(requireNonNull(PHRASES.get(key.id())));
  }
}
