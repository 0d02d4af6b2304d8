package dev.deckle.runtime.platform.desktop;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.platform.loop.MouseAndKeys;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.protocol.ParentWatch;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears a window's mouse and keyboard. Keys go by position, not by letter. */
final class WindowInput extends RawInputListenerAdapter {
  /** What the player can ask of the window, outside the game's own input. */
  enum Request {
    PAUSE,
    RESUME,
    RESTART,
    NEXT_LANGUAGE,
    QUIT
  }

  private static final Map<Integer, Request> MENU_KEYS =
      Map.of(
          KeyInput.KEY_ESCAPE, Request.RESUME,
          KeyInput.KEY_RETURN, Request.RESUME,
          KeyInput.KEY_R, Request.RESTART,
          KeyInput.KEY_L, Request.NEXT_LANGUAGE,
          KeyInput.KEY_Q, Request.QUIT);
  private static final Map<Integer, Button> MOUSE =
      Map.of(
          MouseInput.BUTTON_LEFT, Button.LEFT_MOUSE,
          MouseInput.BUTTON_RIGHT, Button.RIGHT_MOUSE,
          MouseInput.BUTTON_MIDDLE, Button.MIDDLE_MOUSE);
  private static final Map<Integer, Enum<?>> KEYS = keys();

  private final MouseAndKeys controls;
  private final Camera picture;
  private final Consumer<Request> window;
  private long heardUpTo = System.nanoTime();
  private boolean paused;
  private boolean pointerJumps = true;

  WindowInput(MouseAndKeys controls, Camera picture, Consumer<Request> window) {
    this.picture = picture;
    this.controls = controls;
    this.window = window;
  }

  /**
   * GLFW reports keys once a frame, and without their times. Each is dated as early as it can have
   * come: just after the last report.
   */
  void heardUpTo(long moment) {
    heardUpTo = moment;
  }

  /** The pointer has been caught or freed. */
  void pointerJumps() {
    pointerJumps = true;
  }

  void setPaused(boolean nowPaused) {
    paused = nowPaused;
    controls.letGo();
  }

  @Override
  public void onKeyEvent(KeyInputEvent event) {
    if (event.isRepeating()) {
      return;
    }
    Request request =
        paused
            ? MENU_KEYS.get(event.getKeyCode())
            : event.getKeyCode() == KeyInput.KEY_ESCAPE ? Request.PAUSE : null;
    if (event.getKeyCode() == KeyInput.KEY_F8 && ParentWatch.hasParent()) {
      // The studio's Stop, which it cannot hear while this window has the keyboard.
      window.accept(Request.QUIT);
    } else if (request != null && event.isPressed()) {
      window.accept(request);
    } else {
      set(KEYS.get(event.getKeyCode()), event.isPressed());
    }
  }

  @Override
  public void onMouseButtonEvent(MouseButtonEvent event) {
    if (paused && event.isPressed()) {
      window.accept(Request.RESUME);
    } else {
      set(MOUSE.get(event.getButtonIndex()), event.isPressed());
    }
  }

  @Override
  public void onMouseMotionEvent(MouseMotionEvent event) {
    controls.hover(
        (double) event.getX() / Math.max(1, picture.getWidth()),
        1 - (double) event.getY() / Math.max(1, picture.getHeight()));
    if (!paused) {
      // The first motion after the pointer is caught is the jump to the middle of the window.
      controls.point(
          pointerJumps ? 0 : event.getDX(),
          pointerJumps ? 0 : event.getDY(),
          Integer.signum(event.getDeltaWheel()));
      pointerJumps = false;
    }
  }

  private void set(@Nullable Enum<?> key, boolean pressed) {
    if (key != null) {
      controls.set(key, pressed && !paused, heardUpTo);
    }
  }

  private static Map<Integer, Enum<?>> keys() {
    Map<Integer, Enum<?>> keys =
        new HashMap<>(
            Map.of(
                KeyInput.KEY_SPACE, Button.SPACE,
                KeyInput.KEY_LSHIFT, Button.SHIFT,
                KeyInput.KEY_RSHIFT, Button.SHIFT,
                KeyInput.KEY_LCONTROL, Button.CTRL,
                KeyInput.KEY_RCONTROL, Button.CTRL,
                KeyInput.KEY_TAB, Button.TAB,
                KeyInput.KEY_RETURN, Button.ENTER,
                KeyInput.KEY_NUMPADENTER, Button.ENTER));
    keys.putAll(
        Map.of(
            KeyInput.KEY_UP,
            Arrow.UP,
            KeyInput.KEY_DOWN,
            Arrow.DOWN,
            KeyInput.KEY_LEFT,
            Arrow.LEFT,
            KeyInput.KEY_RIGHT,
            Arrow.RIGHT));
    // The codes count up along each row of the keyboard.
    Map.of(
            KeyInput.KEY_1,
            "1234567890",
            KeyInput.KEY_Q,
            "QWERTYUIOP",
            KeyInput.KEY_A,
            "ASDFGHJKL",
            KeyInput.KEY_Z,
            "ZXCVBNM")
        .forEach(
            (first, row) -> {
              for (int i = 0; i < row.length(); i++) {
                char key = row.charAt(i);
                keys.put(first + i, Button.valueOf((Character.isDigit(key) ? "DIGIT_" : "") + key));
              }
            });
    return keys;
  }
}
