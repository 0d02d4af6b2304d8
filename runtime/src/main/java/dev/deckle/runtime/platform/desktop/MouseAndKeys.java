package dev.deckle.runtime.platform.desktop;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Turns the mouse and the keyboard into input frames. Keys go by position, not by letter. */
final class MouseAndKeys extends RawInputListenerAdapter {
  /** What the player can ask of the window, outside the game's own input. */
  enum Request {
    PAUSE,
    RESUME,
    RESTART,
    NEXT_LANGUAGE,
    QUIT
  }

  private static final double DEGREES_PER_PIXEL = 0.12;
  private static final double DEGREES_PER_NOTCH = 15;
  private static final double STEEPEST_LOOK = 89;

  /** Stands for the left mouse button among the key codes. */
  private static final int TRIGGER = -1;

  private static final Map<Integer, Request> MENU_KEYS =
      Map.of(
          KeyInput.KEY_ESCAPE,
          Request.RESUME,
          KeyInput.KEY_RETURN,
          Request.RESUME,
          KeyInput.KEY_R,
          Request.RESTART,
          KeyInput.KEY_L,
          Request.NEXT_LANGUAGE,
          KeyInput.KEY_Q,
          Request.QUIT);

  private final Consumer<Request> window;
  private final Set<Integer> down = new HashSet<>();

  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private final Set<Integer> tapped = new HashSet<>();

  private boolean paused;
  private boolean pointerJumps = true;
  private double yaw;
  private double pitch;
  private double roll;

  MouseAndKeys(Consumer<Request> window) {
    this.window = window;
  }

  void look(Quat direction) {
    Vec3 ahead = direction.turn(Vec3.FORWARD);
    yaw = Math.toDegrees(Math.atan2(-ahead.x(), -ahead.z()));
    pitch = Math.toDegrees(Math.asin(Numbers.clamp(ahead.y(), -1, 1)));
    roll = 0;
  }

  void setPaused(boolean nowPaused) {
    paused = nowPaused;
    pointerJumps = true;
    down.clear();
    tapped.clear();
  }

  /** The input for one tick. */
  InputFrame take() {
    InputFrame frame = peek();
    tapped.clear();
    return frame;
  }

  InputFrame peek() {
    Vec3 move =
        new Vec3(
            axis(KeyInput.KEY_D, KeyInput.KEY_RIGHT) - axis(KeyInput.KEY_A, KeyInput.KEY_LEFT),
            0,
            axis(KeyInput.KEY_S, KeyInput.KEY_DOWN) - axis(KeyInput.KEY_W, KeyInput.KEY_UP));
    return InputFrame.untracked(
        Quat.ofDegrees(new Vec3(pitch, yaw, 0)),
        roll,
        move,
        held(KeyInput.KEY_SPACE) ? Set.of(InputFrame.JUMP) : Set.of(),
        held(TRIGGER));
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
    if (request != null && event.isPressed()) {
      window.accept(request);
    } else {
      set(event.getKeyCode(), event.isPressed());
    }
  }

  @Override
  public void onMouseButtonEvent(MouseButtonEvent event) {
    if (paused && event.isPressed()) {
      window.accept(Request.RESUME);
    } else if (event.getButtonIndex() == MouseInput.BUTTON_LEFT) {
      set(TRIGGER, event.isPressed());
    }
  }

  @Override
  public void onMouseMotionEvent(MouseMotionEvent event) {
    if (paused) {
      return;
    }
    roll -= Math.signum(event.getDeltaWheel()) * DEGREES_PER_NOTCH;
    // The first motion after the pointer is caught is the jump to the middle of the window.
    if (!pointerJumps) {
      yaw -= event.getDX() * DEGREES_PER_PIXEL;
      pitch =
          Numbers.clamp(pitch + event.getDY() * DEGREES_PER_PIXEL, -STEEPEST_LOOK, STEEPEST_LOOK);
    }
    pointerJumps = false;
  }

  private void set(int key, boolean pressed) {
    if (pressed && !paused) {
      down.add(key);
      tapped.add(key);
    } else {
      down.remove(key);
    }
  }

  private boolean held(int key) {
    return down.contains(key) || tapped.contains(key);
  }

  private double axis(int key, int alternative) {
    return held(key) || held(alternative) ? 1 : 0;
  }
}
