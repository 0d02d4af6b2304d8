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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the warnings of one language, a string at a time. */
final class LanguageReview {
  /** More unused strings than this, as after an import, would bury every other problem. */
  private static final int MOST_UNUSED = 50;

  private static final int MOST_NAMED = 5;

  private final Project project;
  private final Language language;
  private final Language source;

  /** Brazilian Portuguese need only say what differs from Portuguese. */
  private final List<Language> parents;

  private final List<Problem> flawed = new ArrayList<>();
  private final List<StringKey> missing = new ArrayList<>();
  private final List<StringKey> outdated = new ArrayList<>();
  private final Map<StringKey, Flaw> unused = new LinkedHashMap<>();

  LanguageReview(Project project, Language language) {
    this.project = project;
    this.language = language;
    source = project.source();
    parents =
        project.texts(language.tag()).chain().stream()
            .skip(1)
            .filter(other -> Fallback.areKin(other.tag(), language.tag()))
            .toList();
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

  String tag() {
    return language.tag();
  }

  void read(StringKey key, TranslationChecks cells) {
    Ref<StringKey> string = Ref.to(key);
    Translation translation = language.translation(string);
    Translation original = source.translation(string);
    Translation.State state = translation.state(original);
    if (state == Translation.State.OUTDATED) {
      outdated.add(key);
    } else if (state == Translation.State.MISSING
        && !original.isEmpty()
        && parents.stream().allMatch(other -> other.translation(string).isEmpty())) {
      missing.add(key);
    }
    for (Flaw flaw : cells.of(project, key, language.tag(), translation)) {
      if (flaw.kind() == Flaw.Kind.UNUSED) {
        unused.put(key, flaw);
      } else {
        flawed.add(problem(key, flaw));
      }
    }
  }

  List<Problem> problems() {
    return Stream.of(
            flawed.stream(),
            unused.size() <= MOST_UNUSED
                ? unused.entrySet().stream().map(each -> problem(each.getKey(), each.getValue()))
                : summary(
                    "These strings are unused: nothing in the game shows ",
                    List.copyOf(unused.keySet()),
                    ". Use them, or delete them."),
            summary(
                "The translation is missing for ",
                missing,
                ". Until it is typed, players read the " + source.englishName() + " text."),
            summary(
                "The translation is outdated for ",
                outdated,
                ", because the source has changed. Correct it, or mark it as reviewed."))
        .flatMap(Function.identity())
        .toList();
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

  private Stream<Problem> summary(String start, List<StringKey> keys, String end) {
    String names =
        keys.stream()
                .limit(MOST_NAMED)
                .map(key -> Words.quoted(key.name()))
                .collect(Collectors.joining(", "))
            + (keys.size() > MOST_NAMED ? " and " + (keys.size() - MOST_NAMED) + " more" : "");
    return keys.stream()
        .limit(1)
        .map(first -> warning(first, language.englishName(), start + names + end));
  }

  private Problem warning(StringKey key, String within, String message) {
    return Problem.warning(new Place(Layout.fileOf(language), within, key.id().text()), message);
  }
}
