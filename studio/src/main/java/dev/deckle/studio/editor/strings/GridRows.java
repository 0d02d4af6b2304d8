package dev.deckle.studio.editor.strings;

import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.Worklist;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How tall the table's rows are, and how far they are scrolled. Only those near the view are ever
 * measured.
 */
final class GridRows {
  private static final int MOST_KEPT = 200;

  private record Row(List<CellContent> cells, double height) {}

  private final Worklist worklist;
  private final GridColumns columns;
  private final Map<Integer, Row> known = new HashMap<>();
  private List<Object> madeFrom = List.of();
  private double viewHeight;

  /** The row at the top of the view, with the share of it that is hidden as the fraction. */
  private double top;

  GridRows(Worklist worklist, GridColumns columns) {
    this.worklist = worklist;
    this.columns = columns;
  }

  /** After a change to how wide the rows are. */
  void forget() {
    known.clear();
  }

  /** Moving the cursor or filtering changes nothing that a row holds. */
  void follow() {
    List<Object> now =
        List.of(
            worklist.sheet(),
            worklist.flaws(),
            worklist.columns(),
            worklist.working(),
            worklist.search());
    if (!now.equals(madeFrom)) {
      madeFrom = now;
      forget();
    }
  }

  void fit(double height) {
    viewHeight = height;
    scrollTo(top);
  }

  CellContent content(Spot spot) {
    return row(spot.row()).cells.get(spot.column());
  }

  double height(int row) {
    return row(row).height;
  }

  double top() {
    return top;
  }

  /** The furthest that the top can go, with the last row at the bottom. */
  double lastTop() {
    return lastTopSeenFrom(top);
  }

  void scrollTo(double row) {
    top = Math.max(0, Math.min(row, lastTopSeenFrom(row)));
  }

  /** Rows are taller than 16 pixels, so the last ones need measuring only when they are near. */
  private double lastTopSeenFrom(double row) {
    int last = worklist.rowCount() - 1;
    return row + viewHeight / 16 < last ? last : topThatEndsWith(last);
  }

  void scrollBy(double pixels) {
    if (worklist.rowCount() == 0) {
      return;
    }
    int row = Math.min((int) top, worklist.rowCount() - 1);
    double into = (top - row) * height(row) + pixels;
    while (into < 0 && row > 0) {
      into += height(--row);
    }
    while (into >= height(row) && row < worklist.rowCount() - 1) {
      into -= height(row++);
    }
    scrollTo(row + into / height(row));
  }

  void bringIntoView(int row) {
    if (worklist.rowCount() > 0) {
      scrollTo(row <= top ? row : Math.min(row, Math.max(top, topThatEndsWith(row))));
    }
  }

  /** Each row that is in view, with where it begins. */
  NavigableMap<Integer, Double> inView() {
    NavigableMap<Integer, Double> rows = new TreeMap<>();
    int row = (int) top;
    for (double y = row < worklist.rowCount() ? Math.rint((row - top) * height(row)) : 0;
        row < worklist.rowCount() && y < viewHeight;
        row++) {
      rows.put(row, y);
      y += height(row);
    }
    return rows;
  }

  /** Past either end of the view, it is the next row beyond that end. */
  int rowAt(double y) {
    NavigableMap<Integer, Double> rows = inView();
    if (y < 0 || rows.isEmpty()) {
      return (int) top - 1;
    }
    return rows.entrySet().stream()
        .filter(row -> y < row.getValue() + height(row.getKey()))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(rows.lastKey() + 1);
  }

  private double topThatEndsWith(int last) {
    double room = viewHeight;
    for (int row = last; row >= 0; row--) {
      if (height(row) >= room) {
        return row + 1 - room / height(row);
      }
      room -= height(row);
    }
    return 0;
  }

  private Row row(int index) {
    if (known.size() > MOST_KEPT) {
      forget();
    }
    return known.computeIfAbsent(
        worklist.sheetRow(index),
        unknown -> {
          List<CellContent> cells =
              IntStream.range(0, columns.count())
                  .mapToObj(column -> CellContent.of(worklist, new Spot(index, column)))
                  .toList();
          // Languages that are out of view count too, so that a row keeps its height while they
          // scroll.
          return new Row(
              cells,
              IntStream.range(0, cells.size())
                  .mapToDouble(
                      column ->
                          GridCell.heightFor(cells.get(column), columns.width(column), column == 0))
                  .max()
                  .orElseThrow());
        });
  }
}
