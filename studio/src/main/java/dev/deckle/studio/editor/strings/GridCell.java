package dev.deckle.studio.editor.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.studio.tool.strings.Piece;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Script;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Draws one cell, and is given another as the table scrolls. */
final class GridCell extends Region {
  static final double PADDING = 8;
  static final double MARGIN = 6;
  private static final double MARKS_WIDTH = 14;
  private static final int MOST_LINES = 7;

  private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
  private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
  private static final PseudoClass CURRENT_ROW = PseudoClass.getPseudoClass("current-row");
  private static final List<RowFilter> TINTED = List.of(RowFilter.OUTDATED, RowFilter.DOUBTED);
  private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("flawed");

  /** It has the cell's states, so that moving the cursor restyles no text. */
  private final Region paper = Controls.styled(new Region(), "grid-paper");

  private final MarkedText text = new MarkedText();
  private final VBox marks = new VBox(2);
  private final Map<RowFilter, Node> signs = new EnumMap<>(RowFilter.class);
  private final Rectangle wholeLines = new Rectangle();
  private final Text more = Controls.styled(new Text("…"), "piece-quiet");
  private @Nullable CellContent shown;

  GridCell() {
    getStyleClass().add("grid-cell");
    setManaged(false);
    setAccessibleRole(AccessibleRole.TEXT);
    text.setClip(wholeLines);
    getChildren().addAll(paper, text, marks, more);
  }

  static double heightFor(CellContent content, double width, boolean isKey) {
    Script script = content.script();
    // A key's note gets one line, and whatever room the rest of the row leaves.
    String measured =
        isKey
            ? CellContent.breakable(content.spoken())
                + (content.pieces().stream().anyMatch(piece -> piece.kind() == Piece.Kind.QUIET)
                    ? "\n…"
                    : "")
            : Piece.joined(content.pieces());
    double text =
        Math.min(script.heightOf(measured, textWidth(width)), MOST_LINES * script.lineHeight());
    return 2 * MARGIN + Math.max(content.marks().size() * (MARKS_WIDTH + 2), text) + 1;
  }

  /** It is called during layout, when the frame's styling is over, so it styles itself. */
  void show(CellContent content, boolean selected, boolean cursor, boolean currentRow) {
    Set<PseudoClass> states = paper.getPseudoClassStates();
    boolean sameContent = content.equals(shown);
    if (sameContent
        && selected == states.contains(SELECTED)
        && cursor == states.contains(CURSOR)
        && currentRow == states.contains(CURRENT_ROW)) {
      return;
    }
    paper.pseudoClassStateChanged(SELECTED, selected);
    paper.pseudoClassStateChanged(CURSOR, cursor);
    paper.pseudoClassStateChanged(CURRENT_ROW, currentRow);
    if (sameContent) {
      paper.applyCss();
      return;
    }
    paper.pseudoClassStateChanged(FAULTY, content.faulty());
    text.show(content.pieces(), content.script());
    if (shown == null || !shown.marks().equals(content.marks())) {
      showSigns(content.marks());
      TINTED.forEach(
          mark ->
              paper.pseudoClassStateChanged(
                  PseudoClass.getPseudoClass(Words.key(mark)), content.marks().contains(mark)));
    }
    setAccessibleText(content.spoken());
    shown = content;
    requestLayout();
    applyCss();
  }

  /** Keeps each sign that it has had, since a new node costs a search of the style sheets. */
  private void showSigns(List<RowFilter> states) {
    states.forEach(state -> signs.computeIfAbsent(state, this::addSign).toFront());
    signs.forEach((state, sign) -> Controls.show(sign, states.contains(state)));
  }

  private Node addSign(RowFilter state) {
    Node sign = StateIcons.of(state);
    marks.getChildren().add(sign);
    return sign;
  }

  @Override
  protected void layoutChildren() {
    double width = textWidth(getWidth());
    double height = text.prefHeight(width);
    double room = getHeight() - 2 * MARGIN;
    paper.resize(getWidth(), getHeight());
    text.resizeRelocate(PADDING, MARGIN, width, height);
    more.setVisible(height > room + line() / 2);
    wholeLines.setWidth(width + PADDING);
    wholeLines.setHeight(
        more.isVisible() ? Math.floor((room + 2) / line()) * line() : room + MARGIN);
    marks.resizeRelocate(PADDING + width + 3, MARGIN + 1, MARKS_WIDTH, room);
    more.relocate(PADDING + width + 3, getHeight() - line() - MARGIN);
  }

  private static double textWidth(double width) {
    return width - 2 * PADDING - MARKS_WIDTH;
  }

  private double line() {
    return (shown == null ? Script.LEFT_TO_RIGHT : shown.script()).lineHeight();
  }
}
