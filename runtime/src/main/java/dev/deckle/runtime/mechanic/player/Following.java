package dev.deckle.runtime.mechanic.player;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Roaming;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Stance;
import dev.deckle.shared.movement.Walker;

/**
 * Keeps the capsule under a tracked head, and the room where the capsule has taken it. The head
 * itself is never held back.
 */
final class Following {
  /**
   * In metres: the most that the capsule follows in a tick, and how far the head may lean over a
   * drop before it does.
   */
  private static final double LONGEST_STRIDE = 0.1;

  private static final double OVER_AN_EDGE = 0.5;

  /**
   * In metres: the head's radius, and how far it may be from the capsule, as over a table, before
   * the view fades.
   */
  private static final double HEAD = 0.12;

  private static final double FURTHEST_LEAN = 1;

  /**
   * A landing further than this from the floor that the head was left at, in metres, is hidden by a
   * blink.
   */
  private static final double SMALL_STEP = 0.05;

  /** A fall that the head does not ride has gone dark by this many metres. */
  private static final double LONG_FALL = 3;

  private final World world;
  private final RigidBody body;
  private final Teleporting teleporting;
  private Room room = Room.NONE;

  /** From the capsule to the head, level. */
  private Vec3 lean = Vec3.ZERO;

  private double floor;
  private boolean wasGrounded;

  /** Whether the head is to jump in this tick, and by how many degrees it has been turned. */
  private boolean jumps;

  private double turn;

  Following(World world, RigidBody body) {
    this.world = world;
    this.body = body;
    teleporting = new Teleporting(world, body);
  }

  /** Something other than walking has moved the capsule. */
  void placed() {
    lean = Vec3.ZERO;
    jumps = true;
  }

  boolean hasJumped() {
    return jumps;
  }

  /** Where the capsule is once it has followed the head, or a teleport. */
  Stance follow(Room now, Stance stance, Walker walker) {
    Room before = room.tracked() ? room : now;
    if (!room.tracked()) {
      lean = Vec3.ZERO;
      floor = walker.base(stance).y();
    }
    room = now;
    turn = now.turned() - before.turned();
    lean = lean.plus(now.head().minus(before.head()).horizontal());
    Vec3 landing =
        now.leaps() == before.leaps()
            ? null
            : world.presence().roaming().arc().map(Roaming.Arc::landing).orElse(null);
    if (landing != null || now.recentres() != before.recentres()) {
      placed();
      return landing == null ? stance : stance.placedAt(landing);
    }
    Stance shifted =
        lean.length() < 1e-3
            ? stance
            : walker.shifted(stance, lean.atMost(LONGEST_STRIDE), lean.length() > OVER_AN_EDGE);
    lean = lean.minus(shifted.feet().minus(stance.feet()).horizontal());
    return shifted;
  }

  /** The capsule's height for the head to be at its eyes. */
  static double height(Room room, Player player) {
    return room.head().y() + player.height() - player.eyeHeight();
  }

  /** After the capsule has made its own move. */
  void settle(InputFrame input, Stance stance, Walker walker) {
    Roaming roaming = world.presence().roaming();
    Vec3 base = walker.base(stance);
    boolean wasTracked = roaming.isTracked();
    if (jumps || stance.grounded() || room.ridesJumps()) {
      jumps |= !wasGrounded && !room.ridesJumps() && Math.abs(base.y() - floor) > SMALL_STEP;
      floor = base.y();
    }
    wasGrounded = stance.grounded();
    Vec3 unmoved = roaming.headAt(1, room);
    roaming.move(room, base.plus(lean).minus(room.head()).withAxis(1, floor));
    if (wasTracked && (jumps || turn != 0)) {
      Quat rotation = Quat.around(Vec3.UP, turn);
      roaming.cut(world.tick());
      world.emit(
          new SimEvent.Relocated(new Pose(roaming.head().minus(rotation.turn(unmoved)), rotation)));
    }
    jumps = false;
    double darkness = darkness(base, roaming.head(), walker.build().heightIn(stance.posture()));
    int hand = room.aiming();
    roaming.show(
        darkness,
        hand < 0
            ? null
            : teleporting.aim(
                hand,
                (hand == 0 ? input.hand() : input.otherHand()).aim().movedBy(roaming.head()),
                walker,
                stance,
                darkness < 1 && stance.grounded() && !stance.upsideDown()));
  }

  void leave() {
    room = Room.NONE;
    world.presence().roaming().move(room, Vec3.ZERO);
    world.presence().roaming().show(0, null);
  }

  private double darkness(Vec3 base, Vec3 head, double height) {
    Vec3 neck =
        base.withAxis(
            1,
            Numbers.clamp(
                head.y(), base.y() + 2 * HEAD, base.y() + Math.max(2 * HEAD, height - 2 * HEAD)));
    double inWall = world.physics().roll(body, HEAD, neck, head).distance(head) / HEAD;
    return Numbers.clamp(
        Math.max(
            inWall,
            Math.max(
                (lean.length() - FURTHEST_LEAN) / (2 * HEAD), floor - base.y() - LONG_FALL + 1)),
        0,
        1);
  }
}
