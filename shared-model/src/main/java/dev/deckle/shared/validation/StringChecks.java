package dev.deckle.shared.validation;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists what is wrong with every string in every language. These only warn. Safe on any thread. */
public final class StringChecks {
  /** More unused strings than this, as after an import, would bury every other problem. */
  private static final int MOST_UNUSED = 50;

  private static final int MOST_NAMED = 5;

  private final TranslationChecks cells;
  private @Nullable Resolution resolution;

  public StringChecks(Artwork files) {
    cells = new TranslationChecks(files);
  }

  public synchronized List<Problem> of(Project stored) {
    resolution = resolution == null ? Resolution.of(stored) : resolution.next(stored);
    Project project = resolution.project();
    List<Problem> problems = new ArrayList<>();
    project.languages().forEach(language -> check(project, language, problems));
    return problems;
  }

  /** Dismisses the warning that a problem of these checks gives. */
  static Project dismiss(Problem problem, Project project, StringKey key) {
    Place place = problem.place();
    if (!(project.parts().get(place.file()) instanceof Language language)) {
      return project;
    }
    return Arrays.stream(Flaw.Kind.values())
        .filter(kind -> place.within().endsWith(ending(kind)))
        .findFirst()
        .map(
            kind ->
                project.with(
                    place.file(),
                    language.with(
                        Ref.to(key), language.translation(Ref.to(key)).withDismissed(kind, true))))
        .orElse(project);
  }

  private void check(Project project, Language language, List<Problem> problems) {
    Language source = project.source();
    // Brazilian Portuguese need only say what differs from Portuguese.
    List<Language> kin =
        project.texts(language.tag()).chain().stream()
            .filter(other -> Fallback.areKin(other.tag(), language.tag()))
            .toList();
    List<StringKey> missing = new ArrayList<>();
    List<StringKey> outdated = new ArrayList<>();
    Map<StringKey, Flaw> unused = new LinkedHashMap<>();
    for (StringKey key : project.stringKeys()) {
      Ref<StringKey> string = Ref.to(key);
      Translation translation = language.translation(string);
      Translation original = source.translation(string);
      Translation.State state = translation.state(original);
      if (state == Translation.State.OUTDATED) {
        outdated.add(key);
      } else if (state == Translation.State.MISSING
          && !original.isEmpty()
          && kin.stream().allMatch(other -> other.translation(string).isEmpty())) {
        missing.add(key);
      }
      for (Flaw flaw : cells.of(project, key, language.tag(), translation)) {
        if (flaw.kind() == Flaw.Kind.UNUSED) {
          unused.put(key, flaw);
        } else {
          problems.add(problem(key, language, flaw));
        }
      }
    }
    if (unused.size() <= MOST_UNUSED) {
      unused.forEach((key, flaw) -> problems.add(problem(key, language, flaw)));
    } else {
      summarise(
          List.copyOf(unused.keySet()),
          language,
          "These strings are unused: nothing in the game shows %s. Use them, or delete them.",
          problems);
    }
    summarise(
        missing,
        language,
        "Its translation is missing for %s. Until that is typed, players read the "
            + source.englishName()
            + " text.",
        problems);
    summarise(
        outdated,
        language,
        "Its translation is outdated for %s, because the source has changed. Correct it, or mark it as reviewed.",
        problems);
  }

  private static Problem problem(StringKey key, Language language, Flaw flaw) {
    String within =
        "String "
            + Words.quoted(key.name())
            + " › "
            + language.englishName()
            + (key.plural() && flaw.kind() != Flaw.Kind.UNUSED && flaw.kind() != Flaw.Kind.UNFILLED
                ? " (" + flaw.form().keyword() + ")"
                : "")
            + ending(flaw.kind());
    return Problem.warning(
            new Place(Layout.fileOf(language), within, key.id().text()), flaw.message())
        .with(Fix.DISMISS);
  }

  private static String ending(Flaw.Kind kind) {
    return " › " + Words.label(kind);
  }

  private static void summarise(
      List<StringKey> keys, Language language, String sentence, List<Problem> problems) {
    if (!keys.isEmpty()) {
      String names =
          keys.stream()
                  .limit(MOST_NAMED)
                  .map(key -> Words.quoted(key.name()))
                  .collect(Collectors.joining(", "))
              + (keys.size() > MOST_NAMED ? " and " + (keys.size() - MOST_NAMED) + " more" : "");
      problems.add(
          Problem.warning(
              new Place(Layout.fileOf(language), language.englishName(), keys.get(0).id().text()),
              sentence.replace("%s", names)));
    }
  }
}
