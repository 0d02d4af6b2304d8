package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of one sheet, without its blank lines.
 *
 * @param name empty in a file that has no sheets
 */
record Grid(String name, List<Line> lines) {
  /** A row, numbered as a spreadsheet shows it. */
  record Line(long number, List<String> cells) {
    String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** Up to its last cell that is filled. */
    int width() {
      return IntStream.range(0, cells.size())
              .filter(column -> !cells.get(column).isBlank())
              .max()
              .orElse(-1)
          + 1;
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
  }

  String where(Line line) {
    return (name.isEmpty() ? "" : Words.quoted(name) + " ") + "row " + line.number;
  }

  static String columnName(int column) {
    return (column < 26 ? "" : columnName(column / 26 - 1)) + (char) ('A' + column % 26);
  }
}
