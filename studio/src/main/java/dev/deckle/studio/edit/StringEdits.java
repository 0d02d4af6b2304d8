package dev.deckle.studio.edit;

import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import java.util.Optional;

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

  /** Takes its translations with it. */
  public static Project removeKey(Project project, StringKey key) {
    Project changed = project.without(key.id());
    for (Language language : project.languages()) {
      changed = setText(changed, language.tag(), Ref.to(key), "");
    }
    return changed;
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
        .map(language -> project.with(Layout.fileOf(language), language.withText(key, text)))
        .orElse(project);
  }
}
