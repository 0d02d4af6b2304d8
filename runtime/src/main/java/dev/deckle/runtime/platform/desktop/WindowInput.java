package dev.deckle.runtime.platform.desktop;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.protocol.ParentWatch;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hears a window's mouse and keyboard. Keys go by position, not by letter. */
final class WindowInput extends RawInputListenerAdapter {
  private static final Map<Integer, Button> MOUSE =
      Map.of(
          MouseInput.BUTTON_LEFT, Button.LEFT_MOUSE,
          MouseInput.BUTTON_RIGHT, Button.RIGHT_MOUSE,
          MouseInput.BUTTON_MIDDLE, Button.MIDDLE_MOUSE);
  private static final Map<Integer, Enum<?>> KEYS = keys();

  private final Playback playback;
  private final Camera picture;
  private final Runnable quit;
  private final KeyQueue keys;
  private long heardUpTo = System.nanoTime();
  private boolean pointerJumps = true;
  private @Nullable Vec3 pointer;

  WindowInput(Playback playback, Camera picture, Runnable quit) {
    this.playback = playback;
    this.picture = picture;
    this.quit = quit;
    keys = new KeyQueue(playback::needsPointer);
  }

  long heardUpTo() {
    return heardUpTo;
  }

  /**
   * GLFW reports keys once a frame, and without their times. Each is dated as early as it can have
   * come: just after the last report.
   */
  void heardUpTo(long moment) {
    heardUpTo = moment;
    keys.catchUp(moment);
  }

  /** The pointer has been caught or freed. */
  void pointerJumps() {
    pointerJumps = true;
  }

  @Override
  public void onKeyEvent(KeyInputEvent event) {
    if (!event.isRepeating()) {
      keys.add(event.isPressed(), heardUpTo, () -> hear(event));
    }
  }

  private void hear(KeyInputEvent event) {
    if (event.getKeyCode() == KeyInput.KEY_F8 && ParentWatch.hasParent()) {
      // The studio's Stop, which it cannot hear while this window has the keyboard.
      quit.run();
    } else if (event.getKeyCode() == KeyInput.KEY_ESCAPE && event.isPressed()) {
      if (!playback.goBack(heardUpTo)) {
        playback.pause();
      }
    } else {
      set(KEYS.get(event.getKeyCode()), event.isPressed());
    }
  }

  @Override
  public void onMouseButtonEvent(MouseButtonEvent event) {
    // jME tells of a frame's motions before its clicks, so after a slow frame the pointer has gone
    // on.
    boolean movedOn = !isMirror() && playback.needsPointer() && pointer != null;
    if (movedOn) {
      putPointer(shareOf(event.getX(), event.getY()));
    }
    set(MOUSE.get(event.getButtonIndex()), event.isPressed() && !isMirror());
    if (movedOn) {
      putPointer(requireNonNull(pointer));
    }
  }

  private void putPointer(Vec3 at) {
    playback.controls().putPointer(at.x(), at.y());
  }

  private Vec3 shareOf(int x, int y) {
    return new Vec3(
        (double) x / Math.max(1, picture.getWidth()),
        1 - (double) y / Math.max(1, picture.getHeight()),
        0);
  }

  @Override
  public void onMouseMotionEvent(MouseMotionEvent event) {
    if (isMirror()) {
      return;
    }
    pointer = shareOf(event.getX(), event.getY());
    if (pointerJumps) {
      putPointer(pointer);
    } else {
      playback.controls().hover(pointer.x(), pointer.y());
    }
    // The first motion after the pointer is caught is the jump to the middle of the window.
    playback
        .controls()
        .point(
            pointerJumps ? 0 : event.getDX(),
            pointerJumps ? 0 : event.getDY(),
            Integer.signum(event.getDeltaWheel()));
    pointerJumps = false;
  }

  /** In a headset the pointer is a hand's, and a mouse that is nudged must not take it. */
  private boolean isMirror() {
    return playback.controls().rig().isPresent();
  }

  private void set(@Nullable Enum<?> key, boolean pressed) {
    if (key != null) {
      playback.press(key, pressed, heardUpTo);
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
