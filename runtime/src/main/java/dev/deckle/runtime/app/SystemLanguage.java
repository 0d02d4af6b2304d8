package dev.deckle.runtime.app;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Language;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the language in which a player's computer speaks to them. */
final class SystemLanguage {
  private SystemLanguage() {}

  /**
   * The first of their languages that the game has, or else its source language.
   *
   * @param preferred as Linux lists them in the variable LANGUAGE, such as fi:sv_FI:en
   */
  static String in(Project project, String preferred, Locale system) {
    List<String> offered = project.languages().stream().map(Language::tag).toList();
    return Stream.concat(Arrays.stream(preferred.split(":", -1)), Stream.of(system.toLanguageTag()))
        .flatMap(name -> Language.parseTag(name.replaceFirst("[.@].*", "")).stream())
        .filter(tag -> !Fallback.of(tag, offered).isEmpty())
        .findFirst()
        .orElse(project.settings().sourceLanguage());
  }
}
