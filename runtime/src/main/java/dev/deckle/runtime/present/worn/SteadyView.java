package dev.deckle.runtime.present.worn;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Presence;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Places the head of a player in a headset. A camera that would move or tilt them becomes a level
 * place to stand, which stays put until it no longer serves and then jumps.
 */
public final class SteadyView {
  /** How far the figure may stray from the middle of a side-on view, as shares of its distance. */
  private static final Vec3 SIDE_ROOM = new Vec3(0.55, 0.35, 0);

  /** A jump in the air would spoil the landing, so there the figure may stray this much further. */
  private static final double IN_THE_AIR = 1.7;

  /** In metres: how far a followed figure may run on, and how near it may come. */
  private static final double LEASH = 5;

  private static final double NEAREST = 0.8;

  /**
   * How far a rule's camera may go, in metres, and turn, in degrees, before the view goes after it.
   */
  private static final double CAMERA_WAY = 3;

  private static final double CAMERA_TURN = 45;

  /**
   * In seconds: the least between two jumps of its own choosing, and the lag of a view that glides.
   */
  private static final double REST = 0.8;

  private static final double LAG = 0.4;

  /** The cosine of the tilt beyond which a look's own direction says little of where it faces. */
  private static final double STEEP = 0.3;

  /** In metres: a rider who is further than this from their seat has yet to be put in it. */
  private static final double SEATED = 0.5;

  /** A change in any of these places the view afresh. */
  private record Occasion(
      World world,
      Player.View view,
      @Nullable Entity camera,
      @Nullable Entity seat,
      double turned,
      int recentres) {}

  private @Nullable Occasion occasion;

  /** Where the head was put, facing what it was put there to see. */
  private Pose place = Pose.ORIGIN;

  /** Where in their room the player was then, and how far the room was turned for them. */
  private Vec3 stood = Vec3.ZERO;

  private Quat swing = Quat.NONE;
  private Vec3 lastFigure = Vec3.ZERO;
  private boolean wasAway;
  private double time;
  private double placedAt;
  private long roamingCut;
  private int cuts;
  private double speed;

  /**
   * The head in the world.
   *
   * @param fromCentre the head along the world's axes, from the middle of its room
   * @param glides whether the player would rather be moved than be put
   */
  public Pose follow(Game game, double share, Room room, Pose fromCentre, boolean glides) {
    World world = game.world();
    Presence presence = world.presence();
    Entity camera = game.camera().orElse(null);
    double now = (world.tick() + share) * Simulation.TICK;
    double seconds = Math.max(0, now - time);
    time = now;
    Entity seat = presence.seat().orElse(null);
    boolean own = camera == null && presence.view() == Player.View.FIRST_PERSON;
    Occasion next =
        new Occasion(
            world,
            presence.view(),
            camera,
            seat,
            camera == null ? room.turned() : 0,
            room.recentres());
    boolean launched = seat != null && !Voyage.of(seat).isLoaded();
    // At the start and after a reload, the rider is a tick behind their seat.
    boolean away = launched || (seat != null && !isIn(seat, world.player()));
    boolean afresh = !next.equals(occasion) || (wasAway && !away);
    wasAway = away;
    occasion = next;
    if (own && seat == null) {
      cuts += afresh || presence.roaming().cutTick() != roamingCut ? 1 : 0;
      roamingCut = presence.roaming().cutTick();
      speed = game.standsStill() || seconds == 0 ? 0 : presence.roaming().velocity().length();
      return new Pose(presence.eyesAt(share, room), fromCentre.rotation());
    }
    Vec3 figure = figureOf(world, share);
    Pose wanted =
        camera != null
            ? level(camera.poseAt(share))
            : own
                ? new Pose(presence.eyesAt(share, room), Quat.NONE)
                : presence.view() == Player.View.SIDE_ON
                    ? beside(world, figure)
                    : behind(world, figure, afresh || !glides ? fromCentre : place);
    speed = 0;
    if (!afresh && camera == null && seat != null) {
      // Jumping after something so fast would only flicker. Until the launch, the aiming hand must
      // not move the head.
      Vec3 step = launched ? figure.minus(lastFigure) : Vec3.ZERO;
      place = place.movedBy(step);
      speed = seconds == 0 ? 0 : step.length() / seconds;
    } else if (glides
        && !afresh
        && camera == null
        && seconds > 0
        && wanted.position().distance(place.position()) < 2 * LEASH) {
      glide(wanted.position(), presence.bearing().grounded(), seconds);
    } else if (afresh
        || (now - placedAt >= REST
            && (camera == null
                ? hasLost(world, figure) && wanted.position().distance(place.position()) > NEAREST
                : hasLeft(wanted)))) {
      place = afresh || glides || camera != null ? wanted : wanted.movedBy(lead(world, figure));
      stood = fromCentre.position();
      swing =
          camera == null
              ? Quat.NONE
              : wanted.rotation().times(level(fromCentre).rotation().inverse());
      placedAt = now;
      cuts++;
    }
    lastFigure = figure;
    Vec3 standing =
        launched && camera == null ? aboveGround(world, place.position()) : place.position();
    return new Pose(
        standing.plus(swing.turn(fromCentre.position().minus(stood))),
        swing.times(fromCentre.rotation()));
  }

  private static boolean isIn(Entity seat, Entity player) {
    Vec3 middle =
        player.pose().position().plus(Vec3.UP.times(player.settings(Player.class).height() / 2));
    return middle.distance(seat.pose().position()) < SEATED;
  }

  private static Vec3 aboveGround(World world, Vec3 point) {
    return world
        .expanse()
        .groundAt(point)
        .map(ground -> point.withAxis(1, Math.max(point.y(), ground.point().y() + NEAREST)))
        .orElse(point);
  }

  /** How often the view has jumped or been turned, which a blink should hide. */
  public int cuts() {
    return cuts;
  }

  /** How fast the view moves without the player's body, in metres a second. */
  public double speed() {
    return speed;
  }

  /** Upright, and facing the same way. A steep look goes by its right-hand axis. */
  static Pose level(Pose pose) {
    Vec3 ahead = pose.ahead().direction().horizontal();
    return new Pose(
        pose.position(),
        Quat.facing(
            ahead.length() > STEEP ? ahead : Vec3.UP.cross(pose.rotation().turn(Vec3.RIGHT))));
  }

  /** It keeps its height while the figure jumps, and goes down with one that falls. */
  private void glide(Vec3 wanted, boolean grounded, double seconds) {
    Vec3 way = wanted.minus(place.position());
    Vec3 step =
        (grounded || way.y() < 0 ? way : way.horizontal()).times(1 - Math.exp(-seconds / LAG));
    place = place.movedBy(step);
    speed = step.length() / seconds;
  }

  private boolean hasLeft(Pose camera) {
    return camera.position().distance(place.position()) > CAMERA_WAY
        || camera.ahead().direction().dot(place.ahead().direction())
            < Math.cos(Math.toRadians(CAMERA_TURN));
  }

  private boolean hasLost(World world, Vec3 figure) {
    Player player = world.player().settings(Player.class);
    Presence presence = world.presence();
    double patience = presence.bearing().grounded() ? 1 : IN_THE_AIR;
    Vec3 off = figure.minus(place.position());
    if (presence.view() == Player.View.SIDE_ON) {
      Vec3 room = SIDE_ROOM.times(patience * player.sideDistance());
      return Math.abs(off.x()) > room.x() || Math.abs(off.y()) > room.y();
    }
    boolean hidden = presence.seenFromPlayer(place.position()).distance(place.position()) > NEAREST;
    boolean passed = off.dot(place.ahead().direction()) < -NEAREST;
    return off.length() > patience * (player.followDistance() + LEASH)
        || (presence.bearing().grounded() && (hidden || passed));
  }

  /** A side-on view jumps past the figure, so that it has longer until the next jump. */
  private Vec3 lead(World world, Vec3 figure) {
    double room = SIDE_ROOM.x() * world.player().settings(Player.class).sideDistance();
    double off = figure.x() - place.position().x();
    return world.presence().view() == Player.View.SIDE_ON
            && Math.abs(off) > room
            && Math.abs(off) < 2 * room
        ? Vec3.RIGHT.times(Math.copySign(room / 2, off))
        : Vec3.ZERO;
  }

  /**
   * From the standing height, so that a crouch moves nothing. Upside down, the camera's height is
   * under it.
   */
  private static Vec3 figureOf(World world, double share) {
    Player player = world.player().settings(Player.class);
    double upright = player.eyeHeight() + player.cameraHeight();
    return world
        .player()
        .poseAt(share)
        .position()
        .plus(
            Vec3.UP.times(
                world.presence().bearing().upsideDown() ? player.height() - upright : upright));
  }

  private static Pose beside(World world, Vec3 figure) {
    return new Pose(
        figure.plus(Vec3.BACK.times(world.player().settings(Player.class).sideDistance())),
        Quat.NONE);
  }

  /** A little above, to see the ground ahead. */
  private static Pose behind(World world, Vec3 figure, Pose looking) {
    Quat heading = level(looking).rotation();
    Vec3 pivot = world.presence().seenFromPlayer(figure);
    Vec3 back =
        heading
            .turn(new Vec3(0, 0.12, 1).unit())
            .times(world.player().settings(Player.class).followDistance());
    return new Pose(
        world.presence().seenFromPlayer(world.presence().cameraWay(pivot, pivot.plus(back))),
        heading);
  }
}
