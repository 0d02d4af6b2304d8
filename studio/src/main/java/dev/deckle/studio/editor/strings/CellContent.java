package dev.deckle.studio.editor.strings;

import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.tool.strings.CellState;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.WordDiff;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one cell of the table shows.
 *
 * @param spoken its text alone, for a screen reader
 * @param marks the states that it has signs for
 * @param faulty whether a warning is about the text itself, and not only that it is unused
 */
record CellContent(
    List<Piece> pieces, Script script, String spoken, List<RowFilter> marks, boolean faulty) {
  /** More than fits in the tallest row. */
  private static final int MOST_LETTERS = 1200;

  static CellContent of(Worklist worklist, Spot spot) {
    StringKey key = worklist.key(spot.row());
    return spot.column() == 0
        ? ofKey(key, worklist.search())
        : ofText(worklist, key, worklist.sheetRow(spot.row()), worklist.tag(spot.column()));
  }

  private static CellContent ofKey(StringKey key, Search search) {
    List<Piece> pieces = new ArrayList<>();
    Piece.marking(key.name(), search)
        .forEach(piece -> pieces.add(new Piece(breakable(piece.text()), piece.kind())));
    String about =
        Stream.of(key.speaker(), key.note().lines().findFirst().orElse(""))
            .filter(text -> !text.isEmpty())
            .collect(Collectors.joining(": "));
    if (!about.isEmpty()) {
      pieces.add(new Piece("\n" + about, Piece.Kind.QUIET));
    }
    return new CellContent(shortened(pieces), Script.LEFT_TO_RIGHT, key.name(), List.of(), false);
  }

  /**
   * Lets a long key wrap between its words, by hair spaces, since JavaFX does not break at a
   * zero-width one.
   */
  static String breakable(String key) {
    return key.replace(".", ".\u200a").replace("_", "_\u200a").replace("-", "-\u200a");
  }

  private static CellContent ofText(Worklist worklist, StringKey key, int row, String tag) {
    StringSheet sheet = worklist.sheet();
    Translation cell = sheet.cell(row, tag);
    boolean isSource = tag.equals(sheet.sourceTag());
    CellState standing = sheet.standing(row, tag);
    List<RowFilter> marks = new ArrayList<>();
    if (!worklist.flaws().of(key.id(), tag).isEmpty()) {
      marks.add(RowFilter.FLAWED);
    }
    Stream.of(RowFilter.DOUBTED, RowFilter.OUTDATED, RowFilter.MISSING, RowFilter.REVIEWED)
        .filter(mark -> mark.admits(standing))
        .forEach(marks::add);
    if (cell.isEmpty()) {
      String hint = isSource ? "Type the text" : "Not translated";
      return new CellContent(
          List.of(new Piece(hint, Piece.Kind.QUIET)), Script.LEFT_TO_RIGHT, hint, marks, false);
    }
    List<Piece> pieces =
        isSource && RowFilter.OUTDATED.admits(sheet.standing(row, worklist.working()))
            ? WordDiff.of(sheet.cell(row, worklist.working()).madeFrom(), cell.wording())
            : Piece.marking(key, tag, cell, worklist.search());
    return new CellContent(
        shortened(pieces),
        Script.of(tag),
        cell.wording(),
        marks,
        worklist.flaws().of(key.id(), tag).stream()
            .anyMatch(flaw -> flaw.kind() != Flaw.Kind.UNUSED));
  }

  private static List<Piece> shortened(List<Piece> pieces) {
    List<Piece> kept = new ArrayList<>();
    int room = MOST_LETTERS;
    for (Piece piece : pieces) {
      if (room > 0) {
        kept.add(
            piece.text().length() > room
                ? new Piece(piece.text().substring(0, room), piece.kind())
                : piece);
      }
      room -= piece.text().length();
    }
    return kept;
  }
}
