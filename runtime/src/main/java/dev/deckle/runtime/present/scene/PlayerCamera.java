package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.sim.Poise;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Places the camera for each of the player's views. It runs on the game's time, so it rests while
 * that is paused.
 */
final class PlayerCamera {
  /**
   * In metres: a player who gets further between two frames has been put there, and the camera
   * cuts.
   */
  private static final double LEAP = 5;

  /**
   * How many times longer than the smoothing it takes to look ahead, and to back away from a wall.
   */
  private static final double LEISURE = 4;

  private @Nullable World world;
  private double time;
  private Vec3 lastEyes = Vec3.ZERO;
  private Vec3 focus = Vec3.ZERO;
  private double ahead;
  private double distance;

  /** How far the side-on picture has gone over to a player who walks on ceilings, from 0 to 1. */
  private double over;

  /** {@code head} is the newest, from the eyes. */
  Pose follow(World current, double share, Vec3 eyes, Pose head) {
    Player player = current.player().settings(Player.class);
    double now = (current.tick() + share) * Simulation.TICK;
    boolean cuts =
        current != world
            || eyes.distance(lastEyes) > LEAP
            || player.smoothing() == 0
            || current.presence().seat().isPresent();
    double lags = cuts ? Double.POSITIVE_INFINITY : Math.max(0, now - time) / player.smoothing();
    double quickly = 1 - Math.exp(-lags);
    double slowly = 1 - Math.exp(-lags / LEISURE);
    world = current;
    time = now;
    lastEyes = eyes;
    if (player.view() == Player.View.SIDE_ON) {
      // From the standing height, so that the picture does not bob with a crouch. Upside down it is
      // as far under the soles, or it would look from inside the ceiling.
      Vec3 place = current.player().poseAt(share).position();
      Poise poise = current.presence().poiseAt(share);
      double lowered =
          current.presence().bearing().upsideDown() ? player.height() - poise.height() : 0;
      double upright = player.eyeHeight() + player.cameraHeight();
      over += (poise.over() - over) * slowly;
      double lift = upright + (player.height() - 2 * upright) * over;
      focus = focus.towards(place.plus(Vec3.UP.times(lift - lowered)), quickly);
      ahead += (current.presence().bearing().facing().x() * player.lookAhead() - ahead) * slowly;
      return new Pose(focus.plus(new Vec3(ahead, 0, player.sideDistance())), Quat.NONE);
    }
    focus = focus.towards(eyes.plus(Vec3.UP.times(player.cameraHeight())), quickly);
    if (player.view() == Player.View.FIRST_PERSON) {
      return head.movedBy(eyes);
    }
    Vec3 pivot = current.presence().seenFromPlayer(focus);
    Vec3 back = head.rotation().turn(Vec3.BACK);
    double room =
        current
            .presence()
            .cameraWay(pivot, pivot.plus(back.times(player.followDistance())))
            .distance(pivot);
    distance = Math.min(room, distance + (room - distance) * slowly);
    return new Pose(pivot.plus(back.times(distance)), head.rotation());
  }
}
