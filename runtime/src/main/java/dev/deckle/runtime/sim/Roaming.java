package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.Room;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the room of a player in a headset lies in the world, and what they are to be shown for
 * their comfort.
 */
public final class Roaming {
  /**
   * Where a teleport would go.
   *
   * @param points in the world, from the hand to what it meets or to its end
   * @param landing the ground that the player would stand on; null where they cannot
   */
  public record Arc(int hand, List<Vec3> points, @Nullable Vec3 landing) {}

  private Room room = Room.NONE;
  private Vec3 origin = Vec3.ZERO;
  private Vec3 originBefore = Vec3.ZERO;
  private boolean worn;
  private double darkness;
  private long cutTick = Long.MIN_VALUE / 2;
  private @Nullable Arc arc;

  /** Whether a headset is worn, even if only to watch the figure from outside. */
  public boolean isWorn() {
    return worn;
  }

  public void wear(boolean headset) {
    worn = headset;
  }

  /** Whether the body follows the head. */
  public boolean isTracked() {
    return room.tracked();
  }

  /** As the last tick had it. */
  public Vec3 head() {
    return origin.plus(room.head());
  }

  /** Only the room's own motion is interpolated. The head is the newest, so it never lags. */
  public Vec3 headAt(double share, Room newest) {
    return originBefore.towards(origin, share).plus(newest.head());
  }

  /**
   * How fast the room itself moves, in metres a second. That is what the eyes see and the body does
   * not feel.
   */
  public Vec3 velocity() {
    return origin.minus(originBefore).times(Simulation.TICKS_PER_SECOND);
  }

  /**
   * How far the view must be faded, from 0 to 1: the head is in a wall, or has been left behind.
   */
  public double darkness() {
    return darkness;
  }

  /** The last tick in which the view jumped, which a blink should hide. */
  public long cutTick() {
    return cutTick;
  }

  public Optional<Arc> arc() {
    return Optional.ofNullable(arc);
  }

  public void move(Room now, Vec3 changed) {
    originBefore = room.tracked() ? origin : changed;
    room = now;
    origin = changed;
  }

  /** Makes the last move a jump, with nothing in between. */
  public void cut(long tick) {
    originBefore = origin;
    cutTick = tick;
  }

  public void show(double dark, @Nullable Arc aimed) {
    darkness = dark;
    arc = aimed;
  }

  void stand() {
    originBefore = origin;
  }
}
