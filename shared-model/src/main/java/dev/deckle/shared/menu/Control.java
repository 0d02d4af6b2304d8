package dev.deckle.shared.menu;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.expression.PadButton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can give another key or button.
 *
 * @param key its usual one; null where the mouse does it otherwise
 * @param pad its usual one; null where a stick does it
 */
public record Control(String name, @Nullable Button key, @Nullable PadButton pad) {
  public static final Control FORWARD = new Control("forward", Button.W, null);
  public static final Control BACKWARD = new Control("backward", Button.S, null);
  public static final Control LEFT = new Control("left", Button.A, null);
  public static final Control RIGHT = new Control("right", Button.D, null);
  public static final Control JUMP = new Control("jump", Button.SPACE, PadButton.A);
  public static final Control CROUCH = new Control("crouch", Button.CTRL, PadButton.B);
  public static final Control USE = new Control("use", Button.LEFT_MOUSE, PadButton.RT);
  public static final Control GRIP = new Control("grip", Button.RIGHT_MOUSE, PadButton.LT);
  public static final Control INSPECT = new Control("inspect", Button.R, PadButton.LEFT_STICK);
  public static final Control NEXT_TOOL = new Control("next-tool", Button.Q, PadButton.Y);
  public static final Control THROW_TOOL =
      new Control("throw-tool", Button.G, PadButton.RIGHT_STICK);
  public static final Control TURN_LEFT = new Control("turn-left", null, PadButton.LB);
  public static final Control TURN_RIGHT = new Control("turn-right", null, PadButton.RB);

  static final List<Control> BUILT_IN =
      List.of(
          FORWARD,
          BACKWARD,
          LEFT,
          RIGHT,
          JUMP,
          CROUCH,
          USE,
          GRIP,
          INSPECT,
          NEXT_TOOL,
          THROW_TOOL,
          TURN_LEFT,
          TURN_RIGHT);

  public static Control of(InputAction input) {
    return new Control("input." + input.id(), input.button(), input.pad());
  }
}
