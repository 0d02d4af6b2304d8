package dev.deckle.shared.validation;

import dev.deckle.shared.appearance.Appearance;
import dev.deckle.shared.appearance.Appearances;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.shown.Legends;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Proofreading;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks one string in one language, as quickly as it is typed. Keep one from edit to edit, since
 * it remembers what it has measured. It is for one thread, and takes projects with their prefabs
 * expanded.
 */
public final class TranslationChecks {
  static final Flaw UNUSED =
      new Flaw(
          Flaw.Kind.UNUSED,
          Plural.OTHER,
          "It is unused: nothing in the game shows it. Use it, or delete it so that nobody translates it in vain.");

  private final Artwork files;
  private final Appearances appearances = new Appearances();
  private final StringUses uses = new StringUses();
  private final Map<String, Fitting> fittings = new HashMap<>();
  private @Nullable Project checked;

  public TranslationChecks(Artwork files) {
    this.files = files;
  }

  /** What is wrong and has not been dismissed. The translation need not be in the project yet. */
  public List<Flaw> of(
      Project project, StringKey key, String languageTag, Translation translation) {
    return of(project, key, project.source().translation(Ref.to(key)), languageTag, translation);
  }

  /** For whoever has the source's text at hand. */
  public List<Flaw> of(
      Project project,
      StringKey key,
      Translation source,
      String languageTag,
      Translation translation) {
    List<Flaw> all = withDismissed(project, key, source, languageTag, translation);
    return translation.dismissed().isEmpty()
        ? all
        : all.stream().filter(flaw -> !translation.dismissed().contains(flaw.kind())).toList();
  }

  public List<Flaw> withDismissed(
      Project project, StringKey key, String languageTag, Translation translation) {
    return withDismissed(
        project, key, project.source().translation(Ref.to(key)), languageTag, translation);
  }

  /** The strings that have been tried beside others, whose fit may change when any text does. */
  Set<Id> sharingRoom(String languageTag) {
    Fitting fitting = fittings.get(languageTag);
    return fitting == null ? Set.of() : fitting.sharingRoom();
  }

  private List<Flaw> withDismissed(
      Project project,
      StringKey key,
      Translation source,
      String languageTag,
      Translation translation) {
    if (translation.isEmpty()) {
      return List.of();
    }
    follow(project);
    boolean isSource = languageTag.equals(project.settings().sourceLanguage());
    List<Flaw> flaws =
        new ArrayList<>(
            isSource
                ? Proofreading.ofSource(key, languageTag, translation)
                : Proofreading.of(key, source, languageTag, translation));
    Fitting fitting =
        fittings.computeIfAbsent(
            languageTag, tag -> new Fitting(tag, project.supplies(files, tag)));
    List<Appearance> places = uses.has(key) ? appearances.of(project, key) : List.of();
    for (Plural form : key.forms(languageTag)) {
      String text = key.text(translation, form);
      if (!text.isEmpty()) {
        flaws.addAll(fitting.of(project, key, form, text, places));
      }
    }
    if (isSource) {
      ofUse(project, key).ifPresent(flaws::add);
    }
    return flaws;
  }

  /** What is the designer's to mend is said once, of the source. */
  private Optional<Flaw> ofUse(Project project, StringKey key) {
    if (!uses.has(key)) {
      return Optional.of(UNUSED);
    }
    boolean counts =
        !key.plural()
            || key.countedBy().isEmpty()
            || Legends.isValue(key.counter())
            || project.settings().variables().stream()
                .anyMatch(
                    variable ->
                        variable.name().equals(key.counter())
                            && variable.holds() == Variable.Holds.NUMBER);
    return counts
        ? Optional.empty()
        : Optional.of(
            new Flaw(
                Flaw.Kind.UNFILLED,
                Plural.OTHER,
                "It is counted by "
                    + Words.quoted(key.counter())
                    + ", and no variable of that name holds a number. Name one that does."));
  }

  /** Forgets no more than an edit makes it. */
  @SuppressWarnings("ReferenceEquality") // Comparing projects would read them.
  private void follow(Project project) {
    Project old = checked;
    if (project == old) {
      return;
    }
    checked = project;
    uses.follow(project);
    StringChanges changes = StringChanges.between(old == null ? project : old, project);
    if (changes.changeArtwork()) {
      fittings.clear();
    }
    fittings.values().forEach(fitting -> fitting.follow(changes));
  }
}
