package dev.deckle.studio.editor.game;

import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.studio.ui.KeyPlaces;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** Sends the player the keys and the mouse of a node, while a person is at the controls. */
final class GameInput {
  private static final Map<KeyCode, Arrow> ARROWS =
      Map.of(
          KeyCode.UP,
          Arrow.UP,
          KeyCode.DOWN,
          Arrow.DOWN,
          KeyCode.LEFT,
          Arrow.LEFT,
          KeyCode.RIGHT,
          Arrow.RIGHT);
  private static final Map<MouseButton, Button> MOUSE =
      Map.of(
          MouseButton.PRIMARY,
          Button.LEFT_MOUSE,
          MouseButton.SECONDARY,
          Button.RIGHT_MOUSE,
          MouseButton.MIDDLE,
          Button.MIDDLE_MOUSE);

  private final Playing playing;
  private final PointerLock lock;
  private final Node view;

  /**
   * Whether the game has every key, as it has with the mouse caught, though the pointer is free to
   * build with.
   */
  private final BooleanProperty keysHeld = new SimpleBooleanProperty();

  GameInput(Node view, Playing playing) {
    this.playing = playing;
    this.view = view;
    lock =
        new PointerLock(
            view,
            move -> playing.input(new ToPlayer.Point(move.getX(), -move.getY(), 0)),
            this::use);
    view.addEventHandler(KeyEvent.ANY, this::press);
    view.addEventHandler(
        MouseEvent.ANY,
        event -> {
          if (isInMenu() || (isBuilding() && keysHeld.get())) {
            Bounds box = view.getLayoutBounds();
            playing.input(
                new ToPlayer.Hover(event.getX() / box.getWidth(), event.getY() / box.getHeight()));
            use(event);
            // The tab round the view would take the keyboard at a press, which lets every button
            // go.
            event.consume();
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
              view.requestFocus();
            }
          }
        });
    view.setOnScroll(
        event -> {
          if (isInMenu() || isBuilding()) {
            use(event);
          }
        });
    playing
        .mouseUse()
        .addListener(
            (property, was, use) -> {
              free();
              takeMouse();
            });
    view.setOnMouseClicked(
        event -> {
          view.requestFocus();
          takeMouse();
        });
    // A node also loses the focus when its window does.
    view.focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (!focused) {
                letGo();
              }
            });
    playing
        .state()
        .addListener(
            (property, old, state) -> {
              if (state == Playing.State.RUNNING) {
                takeMouse();
              } else {
                free();
              }
            });
  }

  ReadOnlyBooleanProperty hasMouse() {
    return lock.held();
  }

  ReadOnlyBooleanProperty hasKeys() {
    return keysHeld;
  }

  private void free() {
    lock.free();
    keysHeld.set(false);
  }

  void letGo() {
    free();
    playing.input(new ToPlayer.LetGo());
  }

  void takeMouse() {
    if (playing.isSteered() && playing.state().get() == Playing.State.RUNNING && !isInMenu()) {
      if (isBuilding()) {
        keysHeld.set(view.isFocused());
      } else {
        lock.take();
      }
    }
  }

  boolean isBuilding() {
    return playing.isSteered() && playing.mouseUse().get() == FromPlayer.MouseUse.BUILDING;
  }

  boolean isInMenu() {
    return playing.isSteered() && playing.mouseUse().get() == FromPlayer.MouseUse.MENU;
  }

  private void press(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
    // With the mouse caught, Ctrl and W is a crouching walk, and must not close the project.
    boolean studios =
        key.isFunctionKey()
            || (!lock.held().get()
                && !keysHeld.get()
                && (event.isShortcutDown()
                    || event.isAltDown()
                    || (key == KeyCode.TAB && !isInMenu())));
    if (!playing.isSteered() || (down && studios)) {
      return;
    }
    event.consume();
    if (playing.state().get() == Playing.State.STARTING) {
      // They would pile up, and all land on the first tick.
      return;
    }
    Button button = KeyPlaces.of(event).orElse(null);
    Arrow arrow = ARROWS.get(key);
    if (button != null) {
      playing.input(new ToPlayer.Press(button, down));
    } else if (arrow != null) {
      playing.input(new ToPlayer.PressArrow(arrow, down));
    } else if (key == KeyCode.ESCAPE && down && isInMenu()) {
      playing.input(new ToPlayer.Back());
    } else if (key == KeyCode.ESCAPE && down) {
      letGo();
    }
  }

  private void use(Event event) {
    if (event instanceof ScrollEvent wheel) {
      /* Shift turns the wheel sideways. */
      double turn =
          wheel.getDeltaY() == 0 && wheel.isShiftDown() ? wheel.getDeltaX() : wheel.getDeltaY();
      playing.input(new ToPlayer.Point(0, 0, (int) Math.signum(turn)));
    } else if (event instanceof MouseEvent mouse) {
      boolean down = mouse.getEventType() == MouseEvent.MOUSE_PRESSED;
      Button button = MOUSE.get(mouse.getButton());
      if (button != null && (down || mouse.getEventType() == MouseEvent.MOUSE_RELEASED)) {
        playing.input(new ToPlayer.Press(button, down));
      }
    }
  }
}
