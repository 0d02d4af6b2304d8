package dev.deckle.studio.edit;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a string of words that were typed where they are to be shown. */
public final class NewStrings {
  private static final int LONGEST_NAME = 24;

  private NewStrings() {}

  /** A key that is free, and is named for what shows it and for its first words. */
  public static StringKey keyFor(Project project, String shownBy, String words) {
    String brief = brief(words);
    String wanted = slug(shownBy) + "." + slug(brief.isEmpty() ? "text" : brief);
    Set<String> taken =
        project.stringKeys().stream().map(StringKey::name).collect(Collectors.toSet());
    return new StringKey(
        Id.random(),
        Stream.iterate(1, n -> n + 1)
            .map(n -> n == 1 ? wanted : wanted + "-" + n)
            .filter(name -> !taken.contains(name))
            .findFirst()
            .orElseThrow(),
        "");
  }

  /** The text is in the source language. */
  public static Project add(Project project, StringKey key, String text) {
    return StringEdits.setText(
        StringEdits.addKey(project, key), project.settings().sourceLanguage(), Ref.to(key), text);
  }

  /** Its first few words, without placeholders or punctuation. */
  static String brief(String text) {
    String words =
        text.replaceAll("\\{[^{}]*}|[^\\p{L}\\p{M}\\p{N}'’-]+", " ").replaceAll(" +", " ").strip();
    int cut =
        words.length() <= LONGEST_NAME ? words.length() : words.lastIndexOf(' ', LONGEST_NAME);
    return words.substring(0, Math.max(0, cut));
  }

  private static String slug(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
  }
}
