package dev.deckle.runtime.platform.loop;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.PadButton;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;

/**
 * Asks GLFW, which knows the layouts of most gamepads, for the state of those that are plugged in.
 */
public final class Gamepads {
  private static final Map<PadButton, Integer> BUTTONS =
      Map.ofEntries(
          Map.entry(PadButton.A, GLFW.GLFW_GAMEPAD_BUTTON_A),
          Map.entry(PadButton.B, GLFW.GLFW_GAMEPAD_BUTTON_B),
          Map.entry(PadButton.X, GLFW.GLFW_GAMEPAD_BUTTON_X),
          Map.entry(PadButton.Y, GLFW.GLFW_GAMEPAD_BUTTON_Y),
          Map.entry(PadButton.LB, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
          Map.entry(PadButton.RB, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
          Map.entry(PadButton.VIEW, GLFW.GLFW_GAMEPAD_BUTTON_BACK),
          Map.entry(PadButton.LEFT_STICK, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_THUMB),
          Map.entry(PadButton.RIGHT_STICK, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_THUMB),
          Map.entry(PadButton.UP, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP),
          Map.entry(PadButton.DOWN, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
          Map.entry(PadButton.LEFT, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT),
          Map.entry(PadButton.RIGHT, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT));

  /** They run from -1 to 1, and count as pressed from half way. */
  private static final Map<PadButton, Integer> TRIGGERS =
      Map.of(
          PadButton.LT,
          GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER,
          PadButton.RT,
          GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER);

  /** The slot of the one that was touched last, or -1. */
  private int inUse = -1;

  /** Whether that one has gone since this was last asked. On the thread that has the window. */
  public boolean hasLostOne() {
    boolean lost = inUse >= 0 && !GLFW.glfwJoystickPresent(inUse);
    inUse = lost ? -1 : inUse;
    return lost;
  }

  /** Of the first that is being touched. On the thread that has the window. */
  public PadState read() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      GLFWGamepadState raw = GLFWGamepadState.calloc(stack);
      for (int slot = 0; slot <= GLFW.GLFW_JOYSTICK_LAST; slot++) {
        PadState state = GLFW.glfwGetGamepadState(slot, raw) ? of(raw) : PadState.AT_REST;
        if (state.isTouched()) {
          inUse = slot;
          return state;
        }
      }
      return PadState.AT_REST;
    }
  }

  static PadState of(GLFWGamepadState raw) {
    return new PadState(
        Arrays.stream(PadButton.values())
            .filter(
                button ->
                    TRIGGERS.containsKey(button)
                        ? raw.axes(TRIGGERS.get(button)) > 0
                        : raw.buttons(requireNonNull(BUTTONS.get(button))) == GLFW.GLFW_PRESS)
            .collect(Collectors.toSet()),
        raw.buttons(GLFW.GLFW_GAMEPAD_BUTTON_START) == GLFW.GLFW_PRESS,
        new Vec3(
            raw.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X), -raw.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y), 0),
        new Vec3(
            raw.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
            -raw.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y),
            0));
  }
}
