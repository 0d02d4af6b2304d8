package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.Arrow;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Turns what a mouse and a keyboard do into input frames. */
public final class MouseAndKeys {
  private static final double DEGREES_PER_PIXEL = 0.12;
  private static final double DEGREES_PER_NOTCH = 15;
  private static final double STEEPEST_LOOK = 89;

  /** Each is a {@link Button} or an {@link Arrow}. */
  private final Set<Enum<?>> down = new HashSet<>();

  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private final Set<Enum<?>> tapped = new HashSet<>();

  private double yaw;
  private double pitch;
  private double roll;

  MouseAndKeys() {}

  /** Takes a {@link Button} or an {@link Arrow}. A key that repeats is pressed only once. */
  public void set(Enum<?> key, boolean pressed) {
    if (!pressed) {
      down.remove(key);
    } else if (down.add(key)) {
      tapped.add(key);
    }
  }

  public void letGo() {
    down.clear();
    tapped.clear();
  }

  /** Turns the view by pixels, and the held tool by notches of the wheel. */
  public void point(double right, double up, int notches) {
    yaw -= right * DEGREES_PER_PIXEL;
    pitch = Numbers.clamp(pitch + up * DEGREES_PER_PIXEL, -STEEPEST_LOOK, STEEPEST_LOOK);
    roll -= notches * DEGREES_PER_NOTCH;
  }

  void look(Quat direction) {
    Vec3 ahead = direction.turn(Vec3.FORWARD);
    yaw = Math.toDegrees(Math.atan2(-ahead.x(), -ahead.z()));
    pitch =
        Numbers.clamp(
            Math.toDegrees(Math.asin(Numbers.clamp(ahead.y(), -1, 1))),
            -STEEPEST_LOOK,
            STEEPEST_LOOK);
    roll = 0;
  }

  /** The input for one tick. */
  InputFrame take(List<InputAction> named) {
    InputFrame frame = peek(named);
    tapped.clear();
    return frame;
  }

  InputFrame peek(List<InputAction> named) {
    Set<String> actions = new TreeSet<>();
    if (held(Button.SPACE)) {
      actions.add(InputFrame.JUMP);
    }
    named.stream()
        .filter(input -> held(input.button()))
        .forEach(input -> actions.add(input.id().text()));
    return InputFrame.untracked(
        Quat.ofDegrees(new Vec3(pitch, yaw, 0)),
        roll,
        new Vec3(
            axis(Button.D, Arrow.RIGHT) - axis(Button.A, Arrow.LEFT),
            0,
            axis(Button.S, Arrow.DOWN) - axis(Button.W, Arrow.UP)),
        actions,
        held(Button.LEFT_MOUSE));
  }

  private boolean held(Enum<?> key) {
    return down.contains(key) || tapped.contains(key);
  }

  private double axis(Button key, Arrow alternative) {
    return held(key) || held(alternative) ? 1 : 0;
  }
}
