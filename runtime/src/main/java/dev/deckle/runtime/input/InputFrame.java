package dev.deckle.runtime.input;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that a player does in one tick. The simulation hears nothing else.
 *
 * @param head along the world's axes, from the standing player's eyes
 * @param move at most 1 long: X to the right of the view, and -Z ahead
 * @param actions the named actions that are held down
 * @param hand the one that a mouse works, and that is given the next tool
 * @param otherHand it does nothing unless it is tracked
 */
public record InputFrame(
    Pose head,
    Vec3 move,
    Set<String> actions,
    Hand hand,
    Hand otherHand,
    MenuInput menu,
    Room room,
    Cursor cursor) {
  public static final String JUMP = "jump";
  public static final String CROUCH = "crouch";
  public static final String NEXT_TOOL = "next-tool";
  public static final String THROW_TOOL = "throw-tool";
  public static final String TOOL_MODE = "tool-mode";
  public static final String PLACE = "place";
  public static final String TAKE_BACK = "take-back";
  public static final String NEXT_CHARACTER = "next-character";
  public static final String PREVIOUS_CHARACTER = "previous-character";
  private static final Set<String> BUILT_IN =
      Set.of(
          JUMP,
          CROUCH,
          NEXT_TOOL,
          THROW_TOOL,
          TOOL_MODE,
          PLACE,
          TAKE_BACK,
          NEXT_CHARACTER,
          PREVIOUS_CHARACTER);

  /** Where a hand that is not tracked is drawn, from the head. */
  private static final Vec3 HAND_IN_VIEW = new Vec3(0.24, -0.2, -0.52);

  private static final double ARM = 0.7;

  /**
   * For mouse, keyboard and playthroughs: the hand aims where the head looks, rolled in degrees.
   */
  public static InputFrame untracked(
      Quat look, double roll, Vec3 move, Set<String> actions, boolean trigger) {
    Quat aim = look.times(Quat.around(Vec3.FORWARD, roll));
    return new InputFrame(
        new Pose(Vec3.ZERO, look),
        move.length() > 1 ? move.unit() : move,
        actions,
        Hand.untracked(new Pose(look.turn(HAND_IN_VIEW), aim), new Pose(Vec3.ZERO, aim), trigger),
        Hand.ABSENT,
        MenuInput.NONE,
        Room.NONE,
        Cursor.NONE);
  }

  /**
   * For a side-on level, which is always seen along -Z. The hand aims within its plane, and its
   * cuts are seen edge on.
   *
   * @param aim only its X and Y count
   * @param run from -1, to the left, to 1
   */
  public static InputFrame sideOn(Vec3 aim, double run, Set<String> actions, boolean trigger) {
    Quat along =
        Quat.around(Vec3.BACK, Math.toDegrees(StrictMath.atan2(aim.y(), aim.x())))
            .times(Quat.around(Vec3.UP, -90));
    Quat across = along.times(Quat.around(Vec3.FORWARD, 90));
    return new InputFrame(
        Pose.ORIGIN,
        Vec3.RIGHT.times(Numbers.clamp(run, -1, 1)),
        actions,
        Hand.untracked(
            new Pose(along.turn(Vec3.FORWARD.times(ARM)), along),
            new Pose(Vec3.ZERO, across),
            trigger),
        Hand.ABSENT,
        MenuInput.NONE,
        Room.NONE,
        Cursor.NONE);
  }

  /** Whether an action is one of the game's own inputs. */
  public static boolean isNamed(String action) {
    return !BUILT_IN.contains(action);
  }

  public static InputFrame idle(Quat look) {
    return untracked(look, 0, Vec3.ZERO, Set.of(), false);
  }

  /** The view's turn about the vertical, which {@code move} is relative to. */
  public Quat heading() {
    return Quat.facing(Vec3.UP.cross(head.rotation().turn(Vec3.RIGHT)));
  }

  public InputFrame with(MenuInput changed) {
    return new InputFrame(head, move, actions, hand, otherHand, changed, room, cursor);
  }

  public InputFrame with(Room changed) {
    return new InputFrame(head, move, actions, hand, otherHand, menu, changed, cursor);
  }

  public InputFrame with(Cursor changed) {
    return new InputFrame(head, move, actions, hand, otherHand, menu, room, changed);
  }

  public InputFrame alsoHolding(String action) {
    Set<String> held = new TreeSet<>(actions);
    held.add(action);
    return new InputFrame(head, move, held, hand, otherHand, menu, room, cursor);
  }

  public InputFrame withHands(Hand first, Hand other) {
    return new InputFrame(head, move, actions, first, other, menu, room, cursor);
  }

  /** It only looks, and holds some actions. */
  public InputFrame still(Set<String> held) {
    return new InputFrame(
        head,
        Vec3.ZERO,
        held,
        hand.still(),
        otherHand.still(),
        menu,
        room.aimingWith(-1),
        Cursor.NONE);
  }
}
