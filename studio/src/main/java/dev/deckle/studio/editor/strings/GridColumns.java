package dev.deckle.studio.editor.strings;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.tool.strings.Worklist;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The table's header, which also settles how wide each column is and how far they are scrolled. */
final class GridColumns extends Region {
  static final double HEIGHT = 30;
  private static final double LEAST_SHARE = 180;
  private static final double LEAST_DRAGGED = 90;
  private static final double GRIP = 5;
  private static final PseudoClass WORKING = PseudoClass.getPseudoClass("working");

  private final Worklist worklist;
  private final Runnable resized;

  /** By tag, and the keys' under the empty one. */
  private final Map<String, Double> dragged = new HashMap<>();

  private List<Object> titled = List.of();
  private double scrolled;
  private int gripped = -1;

  GridColumns(Worklist worklist, Runnable resized) {
    this.worklist = worklist;
    this.resized = resized;
    getStyleClass().add("grid-header");
    setOnMouseMoved(
        event -> setCursor(edgeAt(event.getX()) < 0 ? Cursor.DEFAULT : Cursor.H_RESIZE));
    setOnMousePressed(event -> gripped = edgeAt(event.getX()));
    setOnMouseDragged(this::drag);
    worklist.watch(this::retitle);
  }

  int count() {
    return worklist.columns().size() + 1;
  }

  double width(int column) {
    Double chosen = dragged.get(name(column));
    if (column == 0) {
      return Math.floor(
          chosen == null
              ? Numbers.clamp(getWidth() / 5, 130, 240)
              : Math.min(chosen, getWidth() / 2));
    }
    return Math.floor(
        chosen != null ? chosen : Math.max(LEAST_SHARE, (getWidth() - width(0)) / (count() - 1)));
  }

  /** The keys' column does not scroll. */
  double x(int column) {
    return column == 0 ? 0 : start(column) - scrolled;
  }

  int columnAt(double x) {
    return IntStream.range(0, count())
        .filter(column -> x < x(column) + width(column))
        .findFirst()
        .orElse(count() - 1);
  }

  boolean isInView(int column) {
    return column == 0 || (x(column) + width(column) > width(0) && x(column) < getWidth());
  }

  /** How far the languages can be scrolled. */
  double overhang() {
    return Math.max(0, start(count()) - getWidth());
  }

  double scrolled() {
    return scrolled;
  }

  void scrollTo(double pixels) {
    double kept = Math.rint(Numbers.clamp(pixels, 0, overhang()));
    if (kept != scrolled) {
      scrolled = kept;
      requestLayout();
    }
  }

  void bringIntoView(int column) {
    if (column > 0) {
      scrollTo(
          Math.min(start(column) - width(0), Math.max(scrolled, start(column + 1) - getWidth())));
    }
  }

  @Override
  protected void layoutChildren() {
    for (int column = 0; column < getChildren().size(); column++) {
      getChildren().get(column).resizeRelocate(x(column), 0, width(column), HEIGHT);
    }
  }

  private double start(int column) {
    return IntStream.range(0, column).mapToDouble(this::width).sum();
  }

  private String name(int column) {
    return column == 0 ? "" : worklist.tag(column);
  }

  private int edgeAt(double x) {
    return IntStream.range(0, count())
        .filter(column -> Math.abs(x(column) + width(column) - x) < GRIP)
        .findFirst()
        .orElse(-1);
  }

  private void drag(MouseEvent event) {
    if (gripped >= 0 && gripped < count()) {
      dragged.put(name(gripped), Math.max(LEAST_DRAGGED, event.getX() - x(gripped)));
      requestLayout();
      resized.run();
    }
  }

  private void retitle() {
    List<Object> now = List.of(worklist.columns(), worklist.working());
    if (now.equals(titled)) {
      return;
    }
    titled = now;
    if (getChildren().size() > count()) {
      getChildren().remove(count(), getChildren().size());
    }
    for (int column = 0; column < count(); column++) {
      if (column == getChildren().size()) {
        getChildren().add(new Label());
      }
      Label title = (Label) getChildren().get(column);
      title.setViewOrder(column == 0 ? -1 : 0);
      title.setText(
          column == 0
              ? "Key"
              : new Language(worklist.tag(column)).englishName()
                  + (column == 1 ? " (source)" : ""));
      title.pseudoClassStateChanged(
          WORKING, column > 0 && worklist.tag(column).equals(worklist.working()));
    }
  }
}
