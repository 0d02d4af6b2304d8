package dev.deckle.runtime.input;

import dev.deckle.shared.math.Vec3;

/**
 * What a player in a headset does with their whole body. The counts and the turn are running
 * totals, so that none is lost or counted twice between a frame and a tick.
 *
 * @param head X and Z are how far it has travelled along the world's axes, and Y is its height
 *     above the floor
 * @param turned degrees anticlockwise by which the room has been turned round the head
 * @param aiming the hand that aims a teleport, or -1
 * @param leaps how often the player has asked to go where that aims
 * @param recentres how often they have asked to have their head put back over their body
 * @param ridesJumps whether jumps and falls move the head
 */
public record Room(
    boolean tracked,
    Vec3 head,
    double turned,
    int aiming,
    int leaps,
    int recentres,
    boolean ridesJumps) {
  /** For a player at a screen. */
  public static final Room NONE = new Room(false, Vec3.ZERO, 0, -1, 0, 0, false);

  public static Room standing(double eyeHeight) {
    return new Room(true, Vec3.UP.times(eyeHeight), 0, -1, 0, 0, false);
  }

  public Room withHead(Vec3 changed) {
    return new Room(tracked, changed, turned, aiming, leaps, recentres, ridesJumps);
  }

  public Room aimingWith(int hand) {
    return new Room(tracked, head, turned, hand, leaps, recentres, ridesJumps);
  }

  public Room leaping() {
    return new Room(tracked, head, turned, -1, leaps + 1, recentres, ridesJumps);
  }

  public Room turning(double degrees) {
    return new Room(tracked, head, turned + degrees, aiming, leaps, recentres, ridesJumps);
  }

  public Room recentring() {
    return new Room(tracked, head, turned, aiming, leaps, recentres + 1, ridesJumps);
  }

  public Room ridingJumps(boolean rides) {
    return new Room(tracked, head, turned, aiming, leaps, recentres, rides);
  }
}
