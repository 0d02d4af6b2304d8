package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.InputAction.Button;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.Arrow;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns what a mouse and a keyboard do into input frames. */
public final class MouseAndKeys {
  private static final double DEGREES_PER_PIXEL = 0.12;
  private static final double DEGREES_PER_NOTCH = 15;
  private static final double STEEPEST_LOOK = 89;

  /**
   * In a side-on level the mouse moves a point within this many pixels of the player, and the hand
   * aims at it.
   */
  private static final double POINTER_REACH = 250;

  private final TimedKeys keys = new TimedKeys();
  private final ScreenPointer onScreen = new ScreenPointer();
  private boolean inMenu;
  private Vec3 free = Vec3.ONE.negated();
  private Vec3 pointer = Vec3.RIGHT.times(POINTER_REACH);
  private double yaw;
  private double pitch;
  private double roll;

  MouseAndKeys() {}

  /**
   * Takes a {@link Button}, an {@link Arrow} or a {@link MenuInput.Key}, at a moment by {@link
   * System#nanoTime}. A key that repeats is pressed only once.
   */
  public void set(Enum<?> key, boolean pressed, long moment) {
    keys.set(key, pressed, moment);
  }

  public void letGo() {
    keys.clear();
  }

  /**
   * Where the free pointer is, by shares of the picture's width from the left and of its height
   * from the top.
   */
  public void hover(double across, double down) {
    free = new Vec3(across, down, 0);
    if (inMenu) {
      onScreen.moveTo(across, down);
    }
  }

  /** Hears what has just been drawn for the pointer to be on: a menu, or with an aim, a sign. */
  void see(ScreenPicture picture, @Nullable ScreenLayout layout, Sign.@Nullable Aim aim) {
    inMenu = layout != null && aim == null;
    onScreen.see(layout);
    onScreen.moveTo(aim == null ? free.x() : aim.across(), aim == null ? free.y() : aim.down());
    onScreen.scroll(picture);
  }

  /**
   * Turns the view by pixels, and the held tool by notches of the wheel. In a menu, the wheel
   * scrolls.
   */
  public void point(double right, double up, int notches) {
    onScreen.turnWheel(notches);
    if (inMenu) {
      return;
    }
    yaw -= right * DEGREES_PER_PIXEL;
    pitch = Numbers.clamp(pitch + up * DEGREES_PER_PIXEL, -STEEPEST_LOOK, STEEPEST_LOOK);
    roll -= notches * DEGREES_PER_NOTCH;
    Vec3 moved = pointer.plus(new Vec3(right, up, 0));
    pointer = moved.length() > POINTER_REACH ? moved.unit().times(POINTER_REACH) : moved;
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
    pointer = Vec3.RIGHT.times(ahead.x() < -0.1 ? -POINTER_REACH : POINTER_REACH);
  }

  /** Takes in the keys for the tick that is at a moment. */
  void catchUp(long moment) {
    keys.catchUp(moment);
  }

  /** The keys of the last tick, with the newest look. */
  InputFrame frame(Player.View view, List<InputAction> named) {
    boolean sideOn = view == Player.View.SIDE_ON;
    Predicate<Button> spare =
        key -> held(key) && named.stream().noneMatch(input -> input.button() == key);
    Set<String> actions = new TreeSet<>();
    if (held(Button.SPACE) || (sideOn && (held(Arrow.UP) || spare.test(Button.W)))) {
      actions.add(InputFrame.JUMP);
    }
    if (held(Button.CTRL)
        || spare.test(Button.C)
        || (sideOn && (held(Arrow.DOWN) || spare.test(Button.S)))) {
      actions.add(InputFrame.CROUCH);
    }
    named.stream()
        .filter(input -> held(input.button()))
        .forEach(input -> actions.add(input.id().text()));
    double right = axis(Button.D, Arrow.RIGHT) - axis(Button.A, Arrow.LEFT);
    InputFrame frame =
        sideOn
            ? InputFrame.sideOn(pointer, right, actions, held(Button.LEFT_MOUSE))
            : InputFrame.untracked(
                Quat.ofDegrees(new Vec3(pitch, yaw, 0)),
                roll,
                new Vec3(right, 0, axis(Button.S, Arrow.DOWN) - axis(Button.W, Arrow.UP)),
                actions,
                held(Button.LEFT_MOUSE));
    return frame.with(
        onScreen.input(
            Arrays.stream(MenuInput.Key.values())
                .filter(key -> held(key) || stands(key, spare))
                .toList()));
  }

  /** Whether a key that stands for one of a menu's is down. */
  private boolean stands(MenuInput.Key key, Predicate<Button> spare) {
    return switch (key) {
      case CLICK -> held(Button.LEFT_MOUSE);
      case ACCEPT -> held(Button.ENTER) || held(Button.SPACE);
      case BACK -> false;
      case UP -> held(Arrow.UP) || spare.test(Button.W);
      case DOWN -> held(Arrow.DOWN) || spare.test(Button.S);
      case LEFT -> held(Arrow.LEFT) || spare.test(Button.A);
      case RIGHT -> held(Arrow.RIGHT) || spare.test(Button.D);
      case NEXT -> spare.test(Button.TAB);
    };
  }

  private boolean held(Enum<?> key) {
    return keys.isDown(key);
  }

  private double axis(Button key, Arrow alternative) {
    return held(key) || held(alternative) ? 1 : 0;
  }
}
