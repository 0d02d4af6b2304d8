package dev.deckle.studio.editor.strings;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * Keys down the side, and languages across. Only the cells in view have nodes. JavaFX's own table
 * cannot hold a column still, and opens its editor too late for an input method's first key.
 */
final class StringGrid extends Region {
  private static final double BAR = 10;

  private final Worklist worklist;
  private final CellEditor editor;
  private final GridColumns columns;
  private final GridRows rows;
  private final Pane body = new Pane();
  private final Rectangle clip = new Rectangle();
  private final Rectangle bodyClip = new Rectangle();
  private final ScrollBar down = new ScrollBar();
  private final ScrollBar across = new ScrollBar();
  private final Label empty = Controls.note("");
  private final Deque<GridCell> spare = new ArrayDeque<>();
  private Map<Spot, GridCell> cells = new HashMap<>();

  /** The cursor, with its key, as it was when it was last brought into view. */
  private List<Object> followed = List.of();

  private boolean placingBars;

  StringGrid(Worklist worklist, CellEditor editor) {
    this.worklist = worklist;
    this.editor = editor;
    columns = new GridColumns(worklist, this::remeasure);
    rows = new GridRows(worklist, columns);
    setId("strings");
    setClip(clip);
    body.setClip(bodyClip);
    setMinSize(0, 0);
    setPrefSize(400, 300);
    body.setManaged(false);
    down.setOrientation(Orientation.VERTICAL);
    empty.setAlignment(Pos.CENTER);
    empty.setMouseTransparent(true);
    getChildren().addAll(body, columns, down, across, empty, editor);
    follow(down, rows::scrollTo);
    follow(across, columns::scrollTo);
    widthProperty().subscribe(this::remeasure);
    body.setOnMousePressed(this::press);
    body.setOnMouseDragged(
        event -> {
          if (event.isPrimaryButtonDown() && !event.isStillSincePress() && !editor.isOpen()) {
            worklist.extendTo(spotAt(event));
          }
        });
    setOnScroll(
        event -> {
          columns.scrollTo(columns.scrolled() - event.getDeltaX());
          rows.scrollBy(-2 * event.getDeltaY());
          requestLayout();
        });
    worklist.watch(
        () -> {
          rows.follow();
          requestLayout();
        });
  }

  /** How far Page Down goes. */
  int rowsInPage() {
    return Math.max(1, rows.inView().size() - 2);
  }

  /** Even if it has not moved since the table was scrolled away from it. */
  void showCursor() {
    followed = List.of();
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth() - BAR;
    clip.setWidth(getWidth());
    clip.setHeight(getHeight());
    columns.resizeRelocate(0, 0, width, GridColumns.HEIGHT);
    columns.scrollTo(columns.scrolled());
    across.setVisible(columns.overhang() > 0);
    double height = getHeight() - GridColumns.HEIGHT - (across.isVisible() ? BAR : 0);
    body.resizeRelocate(0, GridColumns.HEIGHT, width, height);
    bodyClip.setWidth(width);
    bodyClip.setHeight(height);
    rows.fit(height);
    List<Object> cursor =
        List.of(worklist.cursor(), worklist.currentKey().map(StringKey::id), editor.isOpen());
    if (!cursor.equals(followed) && height > 0) {
      followed = cursor;
      rows.bringIntoView(worklist.cursor().row());
      columns.bringIntoView(worklist.cursor().column());
    }
    NavigableMap<Integer, Double> inView = rows.inView();
    placeCells(inView);
    placeEditor(inView, width);
    placeBars(inView.size(), width, height);
    empty.setVisible(worklist.rowCount() == 0);
    empty.setText(
        worklist.sheet().keys().isEmpty()
            ? "No strings yet. Use Add string, import a file, or paste keys and texts from a spreadsheet."
            : "No string fits the filter and the search.");
    empty.resizeRelocate(20, GridColumns.HEIGHT, width - 40, height);
  }

  private void remeasure() {
    rows.forget();
    requestLayout();
  }

  private void follow(ScrollBar bar, DoubleConsumer scroll) {
    bar.valueProperty()
        .addListener(
            (property, was, now) -> {
              if (!placingBars) {
                scroll.accept(now.doubleValue());
                requestLayout();
              }
            });
  }

  private Spot spotAt(MouseEvent event) {
    return new Spot(rows.rowAt(event.getY()), columns.columnAt(event.getX()));
  }

  private void press(MouseEvent event) {
    // Or the split pane would take the keyboard.
    event.consume();
    Spot spot = spotAt(event);
    // Losing the keyboard ends an input method's word, and keeps what was typed.
    requestFocus();
    editor.takeKeyboard();
    if (event.isShiftDown()) {
      worklist.extendTo(spot);
    } else if (event.isPrimaryButtonDown() && event.getClickCount() == 2) {
      // The first click may have scrolled another row under the pointer.
      editor.open();
    } else if (event.isPrimaryButtonDown() || !worklist.isSelected(spot)) {
      worklist.moveTo(spot);
    }
  }

  private void placeCells(NavigableMap<Integer, Double> inView) {
    List<Integer> shown =
        IntStream.range(0, columns.count()).filter(columns::isInView).boxed().toList();
    Map<Spot, GridCell> placed = new HashMap<>();
    cells.forEach(
        (spot, cell) -> {
          if (inView.containsKey(spot.row()) && shown.contains(spot.column())) {
            placed.put(spot, cell);
          } else {
            spare.push(cell);
          }
        });
    inView.forEach(
        (row, y) ->
            shown.forEach(
                column -> {
                  Spot spot = new Spot(row, column);
                  GridCell cell = placed.computeIfAbsent(spot, unplaced -> freeCell());
                  cell.setVisible(true);
                  cell.setViewOrder(column == 0 ? -1 : 0);
                  cell.show(
                      rows.content(spot),
                      worklist.isSelected(spot),
                      spot.equals(worklist.cursor()),
                      row == worklist.cursor().row());
                  cell.resizeRelocate(
                      columns.x(column), y, columns.width(column), rows.height(row));
                }));
    spare.forEach(cell -> cell.setVisible(false));
    cells = placed;
  }

  private GridCell freeCell() {
    if (!spare.isEmpty()) {
      return spare.pop();
    }
    GridCell cell = new GridCell();
    body.getChildren().add(cell);
    return cell;
  }

  /** One whose row is scrolled away waits at the edge, so that typing is never out of sight. */
  private void placeEditor(NavigableMap<Integer, Double> inView, double viewWidth) {
    Spot at = worklist.cursor();
    double width = Math.min(viewWidth, columns.width(at.column()));
    double height =
        Math.min(
            getHeight(), editor.fit(width, worklist.rowCount() == 0 ? 0 : rows.height(at.row())));
    double y =
        GridColumns.HEIGHT + inView.getOrDefault(at.row(), at.row() < rows.top() ? 0 : getHeight());
    editor.resizeRelocate(
        Numbers.clamp(columns.x(at.column()), 0, Math.max(0, viewWidth - width)),
        Math.max(0, Math.min(Math.max(y, GridColumns.HEIGHT), getHeight() - height)),
        width,
        height);
  }

  private void placeBars(int rowsInView, double width, double height) {
    placingBars = true;
    down.resizeRelocate(width, GridColumns.HEIGHT, BAR, height);
    double furthest = rows.lastTop();
    down.setVisible(furthest > 0);
    down.setMax(furthest);
    down.setVisibleAmount(furthest * rowsInView / Math.max(1, worklist.rowCount()));
    down.setBlockIncrement(rowsInPage());
    down.setValue(rows.top());
    double scrolling = width - columns.width(0);
    across.resizeRelocate(0, getHeight() - BAR, getWidth(), BAR);
    across.setMax(columns.overhang());
    across.setVisibleAmount(
        columns.overhang() * scrolling / Math.max(1, scrolling + columns.overhang()));
    across.setBlockIncrement(scrolling);
    across.setUnitIncrement(40);
    across.setValue(columns.scrolled());
    placingBars = false;
  }
}
