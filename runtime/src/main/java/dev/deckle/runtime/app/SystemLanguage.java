package dev.deckle.runtime.app;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Language;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the language in which a player's computer speaks to them. */
final class SystemLanguage {
  private SystemLanguage() {}

  /**
   * The first of their languages that the game has, or else its source language.
   *
   * @param javas what Java makes of the system, which is English where a Linux lacks the locale
   *     that its variables name
   */
  static String in(Project project, Locale javas, Map<String, String> environment) {
    List<String> offered = project.languages().stream().map(Language::tag).toList();
    String named =
        Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst()
            .orElse("");
    Optional<String> locale = javas.getLanguage().equals("en") ? tag(named) : Optional.empty();
    return Stream.concat(
            Arrays.stream(environment.getOrDefault("LANGUAGE", "").split(":", -1))
                .flatMap(each -> tag(each).stream()),
            Stream.of(locale.orElse(javas.toLanguageTag())))
        .filter(tag -> !Fallback.of(tag, offered).isEmpty())
        .findFirst()
        .orElse(project.settings().sourceLanguage());
  }

  /** From a name such as de_AT.UTF-8@euro. */
  private static Optional<String> tag(String locale) {
    return Language.parseTag(locale.replaceFirst("[.@].*", ""));
  }
}
