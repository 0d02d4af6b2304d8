package dev.deckle.studio.edit;

import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes the table of strings. */
public final class StringEdits {
  private StringEdits() {}

  public static StringKey newKey(Project project) {
    StringKey key = new StringKey();
    return Names.renamed(key, Names.unique(key.name(), project.stringKeys()));
  }

  public static Project addKey(Project project, StringKey key) {
    return addLanguage(project, project.settings().sourceLanguage())
        .with(Layout.STRING_KEYS, new StringKeys(Lists.plus(project.stringKeys(), key)));
  }

  /**
   * The menus' words that it lacks, already translated into those of its languages that Deckle has.
   */
  public static Project addMenuStrings(Project project) {
    String source = project.settings().sourceLanguage();
    List<String> tags =
        Stream.concat(
                Stream.of(source),
                project.settings().translations().stream().filter(MenuStrings::areBuiltIn))
            .toList();
    List<StringKey> keys = new ArrayList<>(project.stringKeys());
    Rewrite rewrite = new Rewrite(project);
    for (StringKey key : MenuStrings.keys()) {
      if (project.find(key.id(), StringKey.class).isEmpty()) {
        keys.add(Names.renamed(key, Names.unique(key.name(), keys)));
      }
      for (String tag : tags) {
        if (rewrite.cell(key, tag).isEmpty()) {
          rewrite.type(key, tag, Map.of(Plural.OTHER, MenuStrings.builtIn(key, tag)));
        }
      }
    }
    return rewrite.done().with(Layout.STRING_KEYS, new StringKeys(keys));
  }

  /** Takes their translations with them. */
  public static Project removeKeys(Project project, List<StringKey> doomed) {
    if (doomed.isEmpty()) {
      return project;
    }
    Rewrite rewrite = new Rewrite(project);
    for (Language language : project.languages()) {
      doomed.forEach(key -> rewrite.change(key, language.tag(), old -> Translation.NONE));
    }
    Set<Id> gone = doomed.stream().map(StringKey::id).collect(Collectors.toSet());
    return rewrite
        .done()
        .with(
            Layout.STRING_KEYS,
            new StringKeys(
                project.stringKeys().stream().filter(key -> !gone.contains(key.id())).toList()));
  }

  public static Optional<Language> language(Project project, String tag) {
    return Optional.ofNullable((Language) project.parts().get(Layout.fileOf(new Language(tag))));
  }

  public static Project addLanguage(Project project, String tag) {
    Language language = language(project, tag).orElseGet(() -> new Language(tag));
    Settings settings = project.settings();
    return project
        .with(Layout.fileOf(language), language)
        .with(
            Layout.SETTINGS,
            tag.equals(settings.sourceLanguage())
                ? settings
                : settings.withTranslations(Lists.plus(settings.translations(), tag)));
  }

  public static Project removeLanguage(Project project, Language language) {
    Settings settings = project.settings();
    return project
        .withoutFile(Layout.fileOf(language))
        .with(
            Layout.SETTINGS,
            settings.withTranslations(
                settings.translations().stream()
                    .filter(tag -> !tag.equals(language.tag()))
                    .toList()));
  }

  public static Project setText(Project project, String tag, Ref<StringKey> key, String text) {
    return language(project, tag)
        .flatMap(language -> project.find(key, StringKey.class))
        .map(string -> new Rewrite(project).type(string, tag, Map.of(Plural.OTHER, text)).done())
        .orElse(project);
  }
}
