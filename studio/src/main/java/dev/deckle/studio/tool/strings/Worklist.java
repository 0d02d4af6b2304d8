package dev.deckle.studio.tool.strings;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a localiser has before them: the languages, the rows that are listed, and the cursor. Rows
 * are filtered when the filter is set and not after each edit, so none vanishes from under the
 * hand.
 */
public final class Worklist {
  private final List<Runnable> listeners = new ArrayList<>();
  private StringSheet sheet;
  private SheetFlaws flaws;
  private String working;
  private final Set<String> hidden = new TreeSet<>();
  private List<String> columns = List.of();
  private RowFilter filter = RowFilter.ALL;
  private Search search = Search.NONE;

  /** The sheet's rows that are listed, ascending. */
  private int[] listed;

  private boolean awaitsFlaws;
  private Spot cursor;
  private Spot anchor;

  public Worklist(Project project) {
    sheet = StringSheet.of(project);
    flaws = new SheetFlaws(sheet);
    working = sheet.tags().get(Math.min(1, sheet.tags().size() - 1));
    listed = IntStream.range(0, sheet.keys().size()).toArray();
    arrangeColumns();
    cursor = new Spot(0, columns.indexOf(working) + 1);
    anchor = cursor;
  }

  /** Calls a listener now, and after every change. */
  public void watch(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }

  public StringSheet sheet() {
    return sheet;
  }

  public SheetFlaws flaws() {
    return flaws;
  }

  /** The language that the filter and the counts are about. */
  public String working() {
    return working;
  }

  /** The languages that are shown: the source, the one being worked on, and then the rest. */
  public List<String> columns() {
    return columns;
  }

  public Set<String> hidden() {
    return Collections.unmodifiableSet(hidden);
  }

  public RowFilter filter() {
    return filter;
  }

  public Search search() {
    return search;
  }

  public int rowCount() {
    return listed.length;
  }

  public int sheetRow(int row) {
    return listed[row];
  }

  public StringKey key(int row) {
    return sheet.keys().get(listed[row]);
  }

  /** The keys' column goes by the language being worked on. */
  public String tag(int column) {
    return column == 0 ? working : columns.get(column - 1);
  }

  public Translation cell(Spot spot) {
    return sheet.cell(listed[spot.row()], tag(spot.column()));
  }

  /** It means nothing while no row is listed. */
  public Spot cursor() {
    return cursor;
  }

  public Optional<StringKey> currentKey() {
    return listed.length == 0 ? Optional.empty() : Optional.of(key(cursor.row()));
  }

  /** The top left corner of the selection. */
  public Spot first() {
    return new Spot(
        Math.min(cursor.row(), anchor.row()), Math.min(cursor.column(), anchor.column()));
  }

  public Spot last() {
    return new Spot(
        Math.max(cursor.row(), anchor.row()), Math.max(cursor.column(), anchor.column()));
  }

  public boolean isSelected(Spot spot) {
    return spot.row() >= first().row()
        && spot.row() <= last().row()
        && spot.column() >= first().column()
        && spot.column() <= last().column();
  }

  /** Row by row. */
  public List<Spot> selection() {
    return IntStream.rangeClosed(first().row(), Math.min(last().row(), listed.length - 1))
        .boxed()
        .flatMap(
            row ->
                IntStream.rangeClosed(first().column(), last().column())
                    .mapToObj(column -> new Spot(row, column)))
        .toList();
  }

  public Tally tally(RowFilter counted) {
    return counted == RowFilter.FLAWED
        ? flaws.tally(working)
        : sheet.tally(working, counted::admits);
  }

  public void moveTo(Spot spot) {
    select(spot, spot);
  }

  public void extendTo(Spot spot) {
    select(anchor, spot);
  }

  /** The cursor goes to {@code to}. Both are kept inside the table. */
  public void select(Spot from, Spot to) {
    anchor = inside(from);
    cursor = inside(to);
    List.copyOf(listeners).forEach(Runnable::run);
  }

  /** Goes to a key in a column, listing its row if the filter has not. */
  public void reveal(Id key, int column) {
    int row = sheet.rowOf(key);
    if (row >= 0) {
      if (Arrays.binarySearch(listed, row) < 0) {
        listed = IntStream.concat(Arrays.stream(listed), IntStream.of(row)).sorted().toArray();
      }
      moveTo(new Spot(Arrays.binarySearch(listed, row), column));
    }
  }

  /**
   * Goes down (1) or up (-1), round the ends, in the cursor's translation. False where no other row
   * is left.
   */
  public boolean toUnfinished(int direction) {
    int column = cursor.column() > 1 ? cursor.column() : columns.indexOf(working) + 1;
    for (int step = 1; step < listed.length; step++) {
      int row = Math.floorMod(cursor.row() + step * direction, listed.length);
      if (sheet.standing(listed[row], tag(column)).isUnfinished()) {
        moveTo(new Spot(row, column));
        return true;
      }
    }
    return false;
  }

  public void workOn(String tag) {
    if (sheet.tags().contains(tag)) {
      working = tag;
      arrangeColumns();
      cursor = new Spot(cursor.row(), columns.indexOf(tag) + 1);
      list(filter, search);
    }
  }

  /** The source and the language being worked on are shown even if they are among these. */
  public void hide(Collection<String> tags) {
    String under = tag(cursor.column());
    List<String> copy = List.copyOf(tags);
    hidden.clear();
    hidden.addAll(copy);
    arrangeColumns();
    moveTo(new Spot(cursor.row(), columnOf(under)));
  }

  /**
   * Filters afresh, even if neither has changed. The cursor stays with its key if that is still
   * listed.
   */
  public void list(RowFilter wanted, Search sought) {
    int under = listed.length == 0 ? 0 : listed[cursor.row()];
    filter = wanted;
    search = sought;
    awaitsFlaws = filter == RowFilter.FLAWED && !flaws.covers(working);
    IntStream rows =
        search.text().isEmpty()
            ? IntStream.range(0, sheet.keys().size())
            : sheet.find(search, columns).stream();
    listed =
        rows.filter(
                row ->
                    filter == RowFilter.FLAWED
                        ? !flaws.of(sheet.keys().get(row).id(), working).isEmpty()
                        : filter.admits(sheet.standing(row, working)))
            .toArray();
    moveTo(new Spot(Math.max(0, Arrays.binarySearch(listed, under)), cursor.column()));
  }

  /**
   * Those already checked and one more, so that the language being worked on never waits for all
   * the rest.
   */
  public List<String> dueForChecks() {
    Optional<String> next =
        Stream.concat(Stream.of(working), columns.stream())
            .filter(tag -> !flaws.covers(tag))
            .findFirst();
    return columns.stream()
        .filter(tag -> flaws.covers(tag) || next.equals(Optional.of(tag)))
        .toList();
  }

  public void take(SheetFlaws newer) {
    flaws = newer;
    if (awaitsFlaws) {
      list(filter, search);
    } else {
      select(anchor, cursor);
    }
  }

  /**
   * Follows an edit. A key that is new is listed whatever the filter, and the cursor stays with its
   * key.
   */
  public void follow(Project project) {
    StringSheet old = sheet;
    sheet = old.next(project);
    if (sheet.equals(old)) {
      return;
    }
    String under = tag(cursor.column());
    List<String> before = columns;
    if (!sheet.tags().contains(working)) {
      working = sheet.tags().get(Math.min(1, sheet.tags().size() - 1));
    }
    arrangeColumns();
    Spot kept = new Spot(sheet.isAlignedWith(old) ? cursor.row() : relist(old), columnOf(under));
    select(sheet.isAlignedWith(old) && columns.equals(before) ? anchor : kept, kept);
  }

  /** Goes to the first row that differs from an earlier sheet's, unless the cursor is on one. */
  public void revealChangeSince(StringSheet old) {
    int here = listed.length == 0 ? 0 : listed[cursor.row()];
    for (int step = 0; step <= sheet.keys().size() && !sheet.keys().isEmpty(); step++) {
      int row = step == 0 ? here : step - 1;
      StringKey key = sheet.keys().get(row);
      int was = old.rowOf(key.id());
      if (was < 0 || !old.keys().get(was).equals(key)) {
        reveal(key.id(), 0);
        return;
      }
      for (int column = 1; column <= columns.size(); column++) {
        if (old.hasLanguage(tag(column))
            && !old.cell(was, tag(column)).equals(sheet.cell(row, tag(column)))) {
          reveal(key.id(), column);
          return;
        }
      }
    }
  }

  /** Returns the cursor's new row. */
  private int relist(StringSheet old) {
    int under = listed.length == 0 ? -1 : sheet.rowOf(old.keys().get(listed[cursor.row()]).id());
    int[] before = listed;
    listed =
        IntStream.range(0, sheet.keys().size())
            .filter(
                row -> {
                  int was = old.rowOf(sheet.keys().get(row).id());
                  return was < 0 || Arrays.binarySearch(before, was) >= 0;
                })
            .toArray();
    return under < 0 ? cursor.row() : Arrays.binarySearch(listed, under);
  }

  private int columnOf(String tag) {
    return cursor.column() == 0 ? 0 : columns.indexOf(columns.contains(tag) ? tag : working) + 1;
  }

  private void arrangeColumns() {
    columns =
        Stream.concat(
                Stream.of(sheet.sourceTag(), working),
                sheet.tags().stream().filter(tag -> !hidden.contains(tag)))
            .distinct()
            .toList();
  }

  private Spot inside(Spot spot) {
    return new Spot(
        Math.max(0, Math.min(spot.row(), listed.length - 1)),
        Math.max(0, Math.min(spot.column(), columns.size())));
  }
}
