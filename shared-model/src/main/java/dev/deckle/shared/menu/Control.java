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

  public static final Control PLACE = new Control("place", Button.E, null);
  public static final Control TAKE_BACK = new Control("take-back", Button.F, null);
  public static final Control PREVIOUS_CHARACTER =
      new Control("previous-character", Button.Z, PadButton.LEFT);
  public static final Control NEXT_CHARACTER =
      new Control("next-character", Button.X, PadButton.RIGHT);
  public static final Control ROTATE_LEFT = new Control("rotate-left", Button.U, PadButton.LB);
  public static final Control ROTATE_RIGHT = new Control("rotate-right", Button.O, PadButton.RB);
  public static final Control AIM_UP = new Control("aim-up", Button.I, null);
  public static final Control AIM_LEFT = new Control("aim-left", Button.J, null);
  public static final Control AIM_DOWN = new Control("aim-down", Button.K, null);
  public static final Control AIM_RIGHT = new Control("aim-right", Button.L, null);
  public static final Control FINE = new Control("fine", Button.SHIFT, PadButton.X);

  /**
   * Only a game with a party has these. {@link #USE} also places, and {@link #GRIP} also takes
   * back.
   */
  static final List<Control> BUILDING =
      List.of(
          PLACE,
          TAKE_BACK,
          PREVIOUS_CHARACTER,
          NEXT_CHARACTER,
          ROTATE_LEFT,
          ROTATE_RIGHT,
          AIM_UP,
          AIM_LEFT,
          AIM_DOWN,
          AIM_RIGHT,
          FINE);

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

  /** As a string names it in braces, if it is built in. */
  String written() {
    return equals(GRIP) ? "grab" : name.replace('-', ' ');
  }
}
