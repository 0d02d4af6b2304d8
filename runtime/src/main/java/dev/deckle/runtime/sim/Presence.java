package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the player stands, and where they see from. */
public final class Presence {
  private final Entity player;
  private final PhysicsWorld physics;
  private final Roaming roaming = new Roaming();
  private @Nullable Entity ground;
  private @Nullable Entity seat;
  private Quat look;
  private Bearing bearing;
  private Poise poise;
  private Poise poiseBefore;

  Presence(Entity player, PhysicsWorld physics) {
    this.player = player;
    this.physics = physics;
    look = Quat.facing(player.pose().ahead().direction());
    bearing = Bearing.standing(player.settings(Player.class), player.pose().ahead().direction());
    poise = Poise.of(bearing);
    poiseBefore = poise;
    physics.setFlat(view() == Player.View.SIDE_ON);
  }

  public Player.View view() {
    return player.settings(Player.class).view();
  }

  /** How the player is drawn between the last tick, at 0, and this one, at 1. */
  public Poise poiseAt(double share) {
    return poiseBefore.towards(poise, share);
  }

  Poise poise() {
    return poise;
  }

  public Roaming roaming() {
    return roaming;
  }

  /** Where the eyes are drawn from, between the last tick, at 0, and this one, at 1. */
  public Vec3 eyesAt(double share, Room newest) {
    Vec3 feet = player.poseAt(share).position();
    return !newest.tracked() || view() != Player.View.FIRST_PERSON
        ? feet.plus(poiseAt(share).eyeOffset(player.settings(Player.class)))
        : roaming.isTracked()
            ? roaming.headAt(share, newest)
            : feet.plus(Vec3.UP.times(newest.head().y()));
  }

  public Vec3 eyes() {
    return roaming.isTracked()
        ? roaming.head()
        : player.pose().position().plus(poise.eyeOffset(player.settings(Player.class)));
  }

  /**
   * Where the hand's aim is taken from. A follow camera looks through it, so that what is in the
   * middle of the picture is what is aimed at.
   */
  public Vec3 sights() {
    return view() == Player.View.FOLLOW
        ? seenFromPlayer(eyes().plus(Vec3.UP.times(player.settings(Player.class).cameraHeight())))
        : eyes();
  }

  /** As far towards a point as a camera can get from the player's middle. */
  public Vec3 seenFromPlayer(Vec3 point) {
    return cameraWay(player.pose().position().plus(Vec3.UP.times(bearing.height() / 2)), point);
  }

  /**
   * As far from one point to another as a camera can get, before something that would stop the
   * player. Loose things do not count.
   */
  public Vec3 cameraWay(Vec3 from, Vec3 to) {
    return physics.roll(
        player.body().orElseThrow(), player.settings(Player.class).radius() / 2, from, to);
  }

  /**
   * Which way the player looked in the last tick. In a side-on level, that is the way that they
   * face.
   */
  public Quat look() {
    return view() == Player.View.SIDE_ON ? Quat.facing(bearing.facing()) : look;
  }

  /** The projectile that they ride, in place of walking. */
  public Optional<Entity> seat() {
    return Optional.ofNullable(seat);
  }

  public void setSeat(@Nullable Entity ridden) {
    seat = ridden;
  }

  /** What they stand on. */
  public Optional<Entity> ground() {
    return Optional.ofNullable(ground);
  }

  public void setGround(@Nullable Entity under) {
    ground = under;
  }

  public Bearing bearing() {
    return bearing;
  }

  public void setBearing(Bearing changed) {
    bearing = changed;
    poise = poiseBefore.after(changed, view());
  }

  void beginTick(Quat direction) {
    look = direction;
    roaming.stand();
    poiseBefore = poise;
    physics.setFlat(view() == Player.View.SIDE_ON);
  }
}
