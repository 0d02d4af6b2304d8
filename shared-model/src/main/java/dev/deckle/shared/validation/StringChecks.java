package dev.deckle.shared.validation;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists what is wrong with every string in every language. These only warn. Safe on any thread. */
public final class StringChecks {
  private final TranslationChecks cells;

  /** In the order of the project's languages. */
  private List<LanguageReview> reviews = List.of();

  private @Nullable Resolution checked;

  public StringChecks(Artwork files) {
    cells = new TranslationChecks(files);
  }

  /**
   * Reads again only the rows that an edit reaches, so long as nothing else has changed that bears
   * on strings.
   */
  public synchronized List<Problem> of(Project stored) {
    Resolution last = checked;
    Resolution now = last == null ? Resolution.of(stored) : last.next(stored);
    Project project = now.project();
    // A check that fails half way leaves nothing to build on.
    checked = null;
    if (last == null || !readChanged(last.project(), project)) {
      readAll(project);
    }
    checked = now;
    return reviews.stream().flatMap(review -> review.problems().stream()).toList();
  }

  /**
   * String by string, so that where one is shown is found once for all its languages. The order is
   * that of the ids, in which the languages keep their rows, since looking each row up would miss
   * the processor's cache every time.
   */
  private void readAll(Project project) {
    reviews =
        project.languages().stream()
            .map(language -> new LanguageReview(project, language))
            .toList();
    List<StringKey> keys = project.stringKeys();
    Language.Reader source = project.source().reader();
    List<Language.Reader> languages = project.languages().stream().map(Language::reader).toList();
    IntStream.range(0, keys.size())
        .boxed()
        .sorted(Comparator.comparing(row -> keys.get(row).id()))
        .forEachOrdered(
            row -> {
              Ref<StringKey> string = Ref.to(keys.get(row));
              Translation original = source.advanceTo(string);
              for (int i = 0; i < reviews.size(); i++) {
                reviews.get(i).read(row, original, languages.get(i).advanceTo(string), cells);
              }
            });
  }

  /** False, with nothing read, where the edit may reach any row. */
  private boolean readChanged(Project old, Project project) {
    StringChanges changes = StringChanges.between(old, project);
    List<Language> languages = project.languages();
    if (!changes.areOfStringsAlone()
        || !tags(old).equals(tags(project))
        || old.repeatsAnId()
        || project.repeatsAnId()) {
      return false;
    }
    Map<String, BitSet> edited = new HashMap<>();
    for (int i = 0; i < languages.size(); i++) {
      Language language = languages.get(i);
      BitSet rows = edited.computeIfAbsent(language.tag(), tag -> new BitSet());
      language
          .changedSince(old.languages().get(i))
          .forEach(key -> project.rowOf(key.id()).ifPresent(rows::set));
    }
    BitSet otherKeys = otherKeys(old.stringKeys(), project.stringKeys());
    BitSet[] due = new BitSet[languages.size()];
    for (int i = 0; i < due.length; i++) {
      String tag = languages.get(i).tag();
      BitSet rows = (BitSet) otherKeys.clone();
      edited.forEach(
          (other, changed) -> {
            if (changes.isReadIn(other, tag)) {
              rows.or(changed);
            }
          });
      if (changes.reach(tag)) {
        cells.sharingRoom(tag).forEach(key -> project.rowOf(key).ifPresent(rows::set));
      }
      due[i] = rows;
      reviews.get(i).follow(project, languages.get(i));
    }
    read(project, languages, due);
    return true;
  }

  private void read(Project project, List<Language> languages, BitSet[] due) {
    BitSet any = new BitSet();
    Arrays.stream(due).forEach(any::or);
    List<StringKey> keys = project.stringKeys();
    Language source = project.source();
    any.stream()
        .forEach(
            row -> {
              Ref<StringKey> string = Ref.to(keys.get(row));
              for (int i = 0; i < due.length; i++) {
                if (due[i].get(row)) {
                  reviews
                      .get(i)
                      .read(
                          row,
                          source.translation(string),
                          languages.get(i).translation(string),
                          cells);
                }
              }
            });
  }

  /** The rows that hold another key than they did, or the same one changed. */
  @SuppressWarnings("ReferenceEquality") // An edit shares the keys that it leaves alone.
  private static BitSet otherKeys(List<StringKey> old, List<StringKey> keys) {
    BitSet rows = new BitSet();
    if (old != keys) {
      for (int row = 0; row < keys.size(); row++) {
        rows.set(row, row >= old.size() || !keys.get(row).equals(old.get(row)));
      }
    }
    return rows;
  }

  private static List<String> tags(Project project) {
    return project.languages().stream().map(Language::tag).toList();
  }
}
