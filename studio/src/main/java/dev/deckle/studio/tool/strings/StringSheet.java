package dev.deckle.studio.tool.strings;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A project's strings laid out as rows and columns, so that counting and searching look nothing up.
 * It is immutable, and shares with the sheet before it whatever an edit has left alone.
 */
@SuppressWarnings("ReferenceEquality") // An edit shares what it does not change.
public final class StringSheet {
  private final Project project;
  private final List<StringKey> keys;
  private final Map<Id, Integer> rows;
  private final int[] words;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Translation[] sources;

  /** One language. A row's standing is an index into {@link CellState#ALL}. */
  private static final class Column {
    private final Language language;
    private final Translation[] cells;
    private final byte[] standings;
    private final Tally[] tallies = new Tally[CellState.ALL.size()];

    Column(Language language, Translation[] cells) {
      this.language = language;
      this.cells = cells;
      standings = new byte[cells.length];
    }
  }

  private StringSheet(Project project, @Nullable StringSheet last) {
    this.project = project;
    keys = project.stringKeys();
    StringSheet aligned = last != null && hasSameRows(last) ? last : null;
    rows = aligned == null ? index(keys) : aligned.rows;
    sources = cells(project.source(), aligned);
    words = aligned != null && aligned.sources == sources ? aligned.words : countWords(aligned);
    columns.put(sourceTag(), column(project.source(), sources, aligned));
    for (Language language : project.languages()) {
      if (!columns.containsKey(language.tag())) {
        columns.put(language.tag(), column(language, cells(language, aligned), aligned));
      }
    }
  }

  public static StringSheet of(Project project) {
    return new StringSheet(project, null);
  }

  public StringSheet next(Project changed) {
    return changed == project ? this : new StringSheet(changed, this);
  }

  public Project project() {
    return project;
  }

  public List<StringKey> keys() {
    return keys;
  }

  public String sourceTag() {
    return project.settings().sourceLanguage();
  }

  /** The source language first. */
  public List<String> tags() {
    return List.copyOf(columns.keySet());
  }

  /** -1 for a key that the project lacks. */
  public int rowOf(Id key) {
    return rows.getOrDefault(key, -1);
  }

  /** Whether every key is on the row that it has in another sheet. */
  public boolean isAlignedWith(StringSheet other) {
    return rows == other.rows;
  }

  public boolean hasLanguage(String tag) {
    return columns.containsKey(tag);
  }

  public Translation source(int row) {
    return sources[row];
  }

  public Translation cell(int row, String tag) {
    return column(tag).cells[row];
  }

  public CellState standing(int row, String tag) {
    return CellState.ALL.get(column(tag).standings[row]);
  }

  /** Of the source text. */
  public int words(int row) {
    return words[row];
  }

  public Tally tally(String tag, Predicate<CellState> counted) {
    Tally[] tallies = column(tag).tallies;
    return IntStream.range(0, tallies.length)
        .filter(index -> counted.test(CellState.ALL.get(index)))
        .mapToObj(index -> tallies[index])
        .reduce(Tally.NONE, Tally::plus);
  }

  /** The rows that have some words in their key, note or speaker, or in one of some languages. */
  public BitSet find(Search search, List<String> tags) {
    BitSet found = new BitSet();
    for (int row = 0; row < keys.size(); row++) {
      StringKey key = keys.get(row);
      found.set(
          row, search.isIn(key.name()) || search.isIn(key.note()) || search.isIn(key.speaker()));
    }
    for (String tag : tags) {
      Translation[] cells = column(tag).cells;
      for (int row = found.nextClearBit(0); row < cells.length; row = found.nextClearBit(row + 1)) {
        if (search.isIn(cells[row].wording())) {
          found.set(row);
        }
      }
    }
    return found;
  }

  private Column column(String tag) {
    return requireNonNull(columns.get(tag), tag);
  }

  private boolean hasSameRows(StringSheet other) {
    return keys == other.keys
        || (keys.size() == other.keys.size()
            && IntStream.range(0, keys.size())
                .allMatch(row -> keys.get(row).id().equals(other.keys.get(row).id())));
  }

  private static Map<Id, Integer> index(List<StringKey> keys) {
    Map<Id, Integer> rows = new HashMap<>(keys.size() * 2);
    for (int row = 0; row < keys.size(); row++) {
      rows.putIfAbsent(keys.get(row).id(), row);
    }
    return rows;
  }

  private Translation[] cells(Language language, @Nullable StringSheet aligned) {
    Column old = aligned == null ? null : aligned.columns.get(language.tag());
    if (old != null && old.language == language) {
      return old.cells;
    }
    Translation[] cells = old == null ? new Translation[keys.size()] : old.cells.clone();
    BiConsumer<Ref<StringKey>, Translation> put =
        (key, translation) -> {
          int row = rowOf(key.id());
          if (row >= 0) {
            cells[row] = translation;
          }
        };
    if (old == null) {
      Arrays.fill(cells, Translation.NONE);
      language.texts().forEach(put);
    } else {
      language
          .changedSince(old.language)
          .forEach(key -> put.accept(key, language.translation(key)));
    }
    return cells;
  }

  private int[] countWords(@Nullable StringSheet aligned) {
    int[] counts = new int[keys.size()];
    Arrays.setAll(
        counts,
        row ->
            aligned != null && aligned.sources[row] == sources[row]
                ? aligned.words[row]
                : Tally.wordsIn(sources[row].shown(Plural.OTHER)));
    return counts;
  }

  private Column column(Language language, Translation[] cells, @Nullable StringSheet aligned) {
    Column old = aligned == null ? null : aligned.columns.get(language.tag());
    if (aligned != null
        && old != null
        && old.cells == cells
        && aligned.sources == sources
        && aligned.keys == keys) {
      return old;
    }
    Column column = new Column(language, cells);
    int[] strings = new int[column.tallies.length];
    int[] sums = new int[column.tallies.length];
    for (int row = 0; row < cells.length; row++) {
      byte standing =
          aligned != null
                  && old != null
                  && old.cells[row] == cells[row]
                  && aligned.sources[row] == sources[row]
                  && aligned.keys.get(row) == keys.get(row)
              ? old.standings[row]
              : CellState.of(keys.get(row), language.tag(), cells[row], sources[row]).index();
      column.standings[row] = standing;
      strings[standing]++;
      sums[standing] += words[row];
    }
    Arrays.setAll(column.tallies, index -> new Tally(strings[index], sums[index]));
    return column;
  }
}
