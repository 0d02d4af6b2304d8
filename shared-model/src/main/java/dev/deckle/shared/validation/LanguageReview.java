package dev.deckle.shared.validation;

import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Fallback;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the warnings of one language, by row of the table. Rows are read in any order, and again
 * when they change.
 */
final class LanguageReview {
  /** More unused strings than this, as after an import, would bury every other problem. */
  private static final int MOST_UNUSED = 50;

  private static final int MOST_NAMED = 5;

  private final Map<Integer, List<Problem>> flawed = new HashMap<>();
  private final BitSet missing = new BitSet();
  private final BitSet outdated = new BitSet();
  private final BitSet unused = new BitSet();
  private Project project;
  private Language language;
  private List<StringKey> keys = List.of();

  /** Brazilian Portuguese need only say what differs from Portuguese. */
  private List<Language> parents;

  /** As last listed, until a row is read. */
  private @Nullable List<Problem> listed;

  LanguageReview(Project project, Language language) {
    follow(project, language);
  }

  /**
   * Dismisses the warning that one of its problems gives. The problem's place names the language
   * and the kind.
   */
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

  /** Goes on to a later version. What it knows of each row stands until that is read again. */
  void follow(Project later, Language version) {
    project = later;
    language = version;
    parents =
        later.texts(version.tag()).chain().stream()
            .skip(1)
            .filter(other -> Fallback.areKin(other.tag(), version.tag()))
            .toList();
    int rows = later.stringKeys().size();
    if (rows < keys.size()) {
      flawed.keySet().removeIf(row -> row >= rows);
      Stream.of(missing, outdated, unused).forEach(marks -> marks.clear(rows, Integer.MAX_VALUE));
      listed = null;
    }
    keys = later.stringKeys();
  }

  void read(int row, Translation original, Translation translation, TranslationChecks cells) {
    StringKey key = keys.get(row);
    Translation.State state = translation.state(original);
    outdated.set(row, state == Translation.State.OUTDATED);
    missing.set(
        row,
        state == Translation.State.MISSING
            && !original.isEmpty()
            && parents.stream().allMatch(other -> other.translation(Ref.to(key)).isEmpty()));
    List<Flaw> flaws = cells.of(project, key, original, language.tag(), translation);
    unused.set(row, flaws.contains(TranslationChecks.UNUSED));
    if (flaws.size() > (unused.get(row) ? 1 : 0)) {
      flawed.put(
          row,
          flaws.stream()
              .filter(flaw -> flaw.kind() != Flaw.Kind.UNUSED)
              .map(flaw -> problem(key, flaw))
              .toList());
    } else {
      flawed.remove(row);
    }
    listed = null;
  }

  List<Problem> problems() {
    if (listed == null) {
      listed =
          Stream.of(
                  new TreeMap<>(flawed).values().stream().flatMap(List::stream),
                  unused.cardinality() <= MOST_UNUSED
                      ? unused.stream()
                          .mapToObj(row -> problem(keys.get(row), TranslationChecks.UNUSED))
                      : summary(
                          "These strings are unused: nothing in the game shows ",
                          unused,
                          ". Use them, or delete them."),
                  summary(
                      "The translation is missing for ",
                      missing,
                      ". Until it is typed, players read the "
                          + project.source().englishName()
                          + " text."),
                  summary(
                      "The translation is outdated for ",
                      outdated,
                      ", because the source has changed. Correct it, or mark it as reviewed."))
              .flatMap(Function.identity())
              .toList();
    }
    return listed;
  }

  private Problem problem(StringKey key, Flaw flaw) {
    String form =
        key.plural() && flaw.kind() != Flaw.Kind.UNUSED ? " (" + flaw.form().keyword() + ")" : "";
    return warning(
            key,
            "String "
                + Words.quoted(key.name())
                + " › "
                + language.englishName()
                + form
                + ending(flaw.kind()),
            flaw.message())
        .with(Fix.DISMISS);
  }

  private static String ending(Flaw.Kind kind) {
    return " › " + Words.label(kind);
  }

  private Stream<Problem> summary(String start, BitSet rows, String end) {
    int count = rows.cardinality();
    String names =
        rows.stream()
                .limit(MOST_NAMED)
                .mapToObj(row -> Words.quoted(keys.get(row).name()))
                .collect(Collectors.joining(", "))
            + (count > MOST_NAMED ? " and " + (count - MOST_NAMED) + " more" : "");
    return rows.stream()
        .limit(1)
        .mapToObj(first -> warning(keys.get(first), language.englishName(), start + names + end));
  }

  private Problem warning(StringKey key, String within, String message) {
    return Problem.warning(new Place(Layout.fileOf(language), within, key.id().text()), message);
  }
}
