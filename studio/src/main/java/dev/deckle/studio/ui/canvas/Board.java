package dev.deckle.studio.ui.canvas;

import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A canvas that fills its place, repaints once for any number of changes, and runs drags. */
public abstract class Board extends Region {
  /** A press that wanders less than this many pixels is a click. */
  private static final double SLACK = 3;

  private final Canvas canvas = new Canvas();
  private final ChangeListener<Theme> themeListener = (property, old, theme) -> repaint();
  private final InvalidationListener revealed = property -> repaint();

  /** What hid it when it was last due to be painted. */
  private @Nullable Node hiddenBy;

  private Drag drag = Drag.NONE;
  private Pixel pressedAt = new Pixel(0, 0);
  private Pixel last = pressedAt;
  private boolean dragging;
  private boolean leftDrag;

  protected Board(Document document) {
    canvas.setManaged(false);
    getChildren().add(canvas);
    setFocusTraversable(true);
    setMinSize(0, 0);
    sceneProperty().subscribe((was, now) -> repaint());
    Theme.current().addListener(new WeakChangeListener<>(themeListener));
    addEventHandler(MouseEvent.MOUSE_PRESSED, this::pressed);
    addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
    addEventHandler(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (event.getButton() == MouseButton.PRIMARY) {
            /* A busy window is not told of the last move. */
            if (leftDrag && !at(event).equals(last)) {
              dragged(event);
            }
            drag.end();
            drag = Drag.NONE;
            repaint();
          }
        });
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if ((event.getCode() == KeyCode.ESCAPE && document.cancelGesture()) || key(event)) {
            event.consume();
            repaint();
          }
        });
  }

  public static Pixel at(MouseEvent event) {
    return new Pixel(event.getX(), event.getY());
  }

  /** The zoom that a turn of the wheel or a stroke of the trackpad asks for; above 1 is closer. */
  protected static double zoomOf(ScrollEvent event) {
    return Math.pow(1.004, event.getDeltaY() + (event.isShiftDown() ? event.getDeltaX() : 0));
  }

  public final void repaint() {
    requestLayout();
  }

  protected abstract void paint(GraphicsContext pen, Theme theme);

  /** The left button went down. */
  protected abstract Drag press(MouseEvent event);

  /** The pointer moved with another button down, or with Alt. */
  protected abstract void navigate(MouseEvent event, double right, double down);

  /** Returns whether the key was used. */
  protected abstract boolean key(KeyEvent event);

  @Override
  protected final void layoutChildren() {
    if (waitsToBeSeen()) {
      return;
    }
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.clearRect(0, 0, getWidth(), getHeight());
    pen.save();
    pen.setFont(Theme.font(11));
    pen.setTextBaseline(VPos.CENTER);
    if (getWidth() > 0 && getHeight() > 0) {
      paint(pen, Theme.current().get());
    }
    pen.restore();
  }

  /** A tab that is not chosen is still laid out, and painting its board would slow every edit. */
  private boolean waitsToBeSeen() {
    if (hiddenBy != null) {
      hiddenBy.visibleProperty().removeListener(revealed);
    }
    Node node = this;
    while (node != null && node.isVisible()) {
      node = node.getParent();
    }
    hiddenBy = node;
    if (node != null) {
      node.visibleProperty().addListener(revealed);
    }
    return node != null;
  }

  private void pressed(MouseEvent event) {
    // A tab pane would otherwise take the focus straight back.
    event.consume();
    requestFocus();
    pressedAt = at(event);
    last = pressedAt;
    dragging = false;
    leftDrag = event.getButton() == MouseButton.PRIMARY && !event.isAltDown();
    drag.end();
    drag = leftDrag ? press(event) : Drag.NONE;
    repaint();
  }

  private void dragged(MouseEvent event) {
    Pixel now = at(event);
    dragging |= now.distance(pressedAt) > SLACK;
    if (!leftDrag) {
      navigate(event, now.x() - last.x(), now.y() - last.y());
    } else if (dragging) {
      drag.to(now, event.isShortcutDown());
    }
    last = now;
    repaint();
  }
}
