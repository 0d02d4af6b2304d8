package dev.deckle.shared.validation;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Proofreading;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.List;

/**
 * Checks one string in one language, as quickly as it is typed. Keep one from edit to edit, since
 * it remembers what it has measured. It is for one thread.
 */
public final class TranslationChecks {
  private final Artwork files;

  public TranslationChecks(Artwork files) {
    this.files = files;
  }

  public Artwork files() {
    return files;
  }

  /** What is wrong and has not been dismissed. The translation need not be in the project yet. */
  public List<Flaw> of(
      Project project, StringKey key, String languageTag, Translation translation) {
    return withDismissed(project, key, languageTag, translation).stream()
        .filter(flaw -> !translation.dismissed().contains(flaw.kind()))
        .toList();
  }

  public List<Flaw> withDismissed(
      Project project, StringKey key, String languageTag, Translation translation) {
    return languageTag.equals(project.settings().sourceLanguage())
        ? Proofreading.ofSource(key, languageTag, translation)
        : Proofreading.of(key, project.source().translation(Ref.to(key)), languageTag, translation);
  }
}
