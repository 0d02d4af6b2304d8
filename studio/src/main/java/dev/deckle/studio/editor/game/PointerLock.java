package dev.deckle.studio.editor.game;

import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.robot.Robot;
import org.jspecify.annotations.Nullable;

/**
 * Gives a node the mouse. JavaFX has no pointer lock, so the hidden pointer is put back after each
 * move.
 */
final class PointerLock {
  private final Node view;
  private final Consumer<Point2D> moved;
  private final Consumer<Event> used;
  private final BooleanProperty held = new SimpleBooleanProperty();
  private final EventHandler<Event> filter = this::filter;
  private final Robot robot = new Robot();
  private @Nullable Scene scene;
  private Point2D rest = Point2D.ZERO;

  /**
   * {@code used} hears the buttons and the wheel, wherever in the window a quick move has strayed.
   */
  PointerLock(Node view, Consumer<Point2D> moved, Consumer<Event> used) {
    this.view = view;
    this.moved = moved;
    this.used = used;
  }

  ReadOnlyBooleanProperty held() {
    return held;
  }

  void take() {
    if (scene == null && view.isFocused()) {
      scene = view.getScene();
      scene.addEventFilter(MouseEvent.ANY, filter);
      scene.addEventFilter(ScrollEvent.SCROLL, filter);
      view.setCursor(Cursor.NONE);
      recentre();
      held.set(true);
    }
  }

  void free() {
    if (scene != null) {
      scene.removeEventFilter(MouseEvent.ANY, filter);
      scene.removeEventFilter(ScrollEvent.SCROLL, filter);
      scene = null;
      view.setCursor(null);
      held.set(false);
    }
  }

  private void filter(Event event) {
    event.consume();
    used.accept(event);
    // The event's own position may date from before the pointer was last put back.
    Point2D move = robot.getMousePosition().subtract(rest);
    if (!move.equals(Point2D.ZERO)) {
      recentre();
      moved.accept(move);
    }
  }

  private void recentre() {
    Point2D middle =
        view.localToScreen(
            view.getLayoutBounds().getCenterX(), view.getLayoutBounds().getCenterY());
    robot.mouseMove(middle);
    // Some desktops do not let a program move the pointer, and the view must not spin there.
    rest = robot.getMousePosition();
  }
}
