package dev.deckle.studio.editor.screen;

import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** The screen in a window of each shape, kept up to date. A click edits it in that shape. */
final class ShapeStrip extends Board {
  private static final double WIDTH = 112;
  private static final double CAPTION = 16;
  private static final double GAP = 6;

  private final Mockup mockup;
  private final Map<Integer, Proofs> proofs = new HashMap<>();

  ShapeStrip(Mockup mockup) {
    super(mockup.workbench().document());
    this.mockup = mockup;
    setId("window-shapes");
    setMinWidth(WIDTH);
    setPrefWidth(WIDTH);
    setCursor(Cursor.HAND);
    setFocusTraversable(false);
    mockup.watch(this::repaint);
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Mockup.Trial trial = mockup.trial().filter(any -> mockup.onShow().get()).orElse(null);
    if (trial == null) {
      return;
    }
    List<WindowShape> shapes = WindowShape.of(trial.screen());
    pen.setTextAlign(TextAlignment.CENTER);
    for (int i = 0; i < shapes.size(); i++) {
      WindowShape shape = shapes.get(i);
      double width =
          Math.floor(
              Math.min(
                  getWidth() - 2 * GAP,
                  Math.max(8, cell(shapes) - CAPTION - GAP) * shape.aspect()));
      double height = Math.rint(width / shape.aspect());
      double left = Math.rint((getWidth() - width) / 2);
      double top = Math.rint(i * cell(shapes) + (cell(shapes) - CAPTION - height + GAP) / 2);
      boolean current = shape.equals(mockup.shape(trial.screen()));
      if (current) {
        pen.setFill(theme.accent().deriveColor(0, 1, 1, 0.25));
        pen.fillRect(0, i * cell(shapes), getWidth(), cell(shapes));
      }
      pen.setFill(mockup.backdrop());
      pen.fillRect(left, top, width, height);
      Optional<Proofs.Proof> proof =
          proofs
              .computeIfAbsent(i, none -> new Proofs(mockup.workbench(), this::repaint))
              .ask(trial, shape, 2 * width);
      proof.ifPresent(found -> pen.drawImage(found.image(), left, top, width, height));
      boolean spills = proof.filter(found -> !found.layout().overflowing().isEmpty()).isPresent();
      pen.setFill(spills ? BoardMarks.FAULT : current ? theme.text() : theme.muted());
      pen.fillText(
          shape.name() + (spills ? " overflows" : ""),
          getWidth() / 2,
          top + height + CAPTION / 2,
          getWidth() - 4);
    }
  }

  @Override
  protected Drag press(MouseEvent event) {
    mockup
        .screen()
        .map(WindowShape::of)
        .ifPresent(
            shapes ->
                mockup.setShape(Math.min(shapes.size() - 1, (int) (event.getY() / cell(shapes)))));
    return Drag.NONE;
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {}

  @Override
  protected boolean key(KeyEvent event) {
    return false;
  }

  private double cell(List<WindowShape> shapes) {
    return Math.min(getWidth(), getHeight() / shapes.size());
  }
}
