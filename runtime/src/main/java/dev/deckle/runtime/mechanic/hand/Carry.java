package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.physics.Assembly;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Reaching;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/**
 * Holds a loose object by two springs. It stays an ordinary body, so the world pushes it aside, and
 * letting go is a throw.
 */
final class Carry implements Grasp {
  /**
   * The most that the hand does, however light the thing: m/s², m/s, and rad/s². More would grind
   * it into walls.
   */
  private static final double MOST_PUSH = 120;

  private static final double MOST_SPEED = 14;
  private static final double MOST_TWIST = 600;

  /** The lever in metres by which the hand's strength turns things. */
  private static final double WRIST = 0.2;

  /**
   * In metres: how far into a wall its goal may be, and the most that the goal is drawn back for
   * that.
   */
  private static final double LEAN = 0.03;

  private static final double MOST_SPARE = 0.5;

  private static final long SNAG_TICKS = Simulation.ticks(0.4);

  /** How far in metres the held thing may lift what the player stands on. */
  private static final double MOST_LIFT = 0.05;

  /** Over how many ticks a tracked hand's throw is averaged. */
  private static final int THROW_TICKS = 5;

  private final World world;
  private final Deque<Movement> lately = new ArrayDeque<>();
  private final Flights flights;
  private Entity entity;

  /** In the entity's own space. */
  private final Vec3 grip;

  /** The entity's pose from the hand's. */
  private Pose offset;

  private double distance;
  private Hand.Adjustment adjustment;
  private Pose lastGoal;
  private double lastGap;
  private long stuckTicks;
  private double footing = Double.NaN;

  Carry(World world, Flights flights, Touch touch, Arm arm) {
    this.world = world;
    this.flights = flights;
    entity = touch.entity();
    if (!entity.isLoose()) {
      world.carrying().setLoose(entity);
    }
    grip = entity.pose().toLocal(touch.point());
    distance = touch.point().distance(arm.look().origin());
    adjustment = arm.adjustment();
    Pose hand = hand(arm, distance);
    offset =
        hand.toLocal(
            arm.tracked()
                ? entity.pose()
                : entity.pose().movedBy(hand.position().minus(touch.point())));
    lastGoal = hand.toWorld(offset);
  }

  @Override
  public Entity entity() {
    return entity;
  }

  @Override
  public Vec3 point() {
    return entity.pose().toWorld(grip);
  }

  @Override
  public boolean follow(Arm arm) {
    if (!entity.isLoose()) {
      return false;
    }
    RigidBody body = entity.body().orElseThrow();
    if (arm.tracked()) {
      remember(body.movement());
    }
    if (!arm.closed()) {
      release(body);
      return false;
    }
    Holdable settings = entity.settings(Holdable.class);
    Assembly load = world.physics().assemblyOf(body);
    load.bodies().forEach(flights::keep);
    adjust(arm, settings, entity.pose().toLocal(body.centreOfMass()));
    Pose goal = hand(arm, arm.tracked() ? 0 : room(arm)).toWorld(offset);
    // The springs damp what the body does against the hand, or for a mouse, whose speed is jerky,
    // against the player.
    Movement carried =
        arm.tracked()
            ? Movement.between(lastGoal, goal, Simulation.TICK)
            : Movement.NONE.plus(world.presence().bearing().velocity());
    lastGoal = goal;
    /* The player has made this tick's move already, and the body has not. */
    if (!load.isAnchored()) {
      pull(
          load,
          settings,
          arm.tracked() ? goal : goal.movedBy(carried.velocity().times(-Simulation.TICK)),
          carried);
    }
    return !isSnagged(arm, settings, goal) && !isRidden(body);
  }

  @Override
  public void follow(SimEvent.Split split) {
    if (split.whole() == entity) {
      entity = split.pieceAt(grip);
      entity.spare();
    }
  }

  /**
   * It comes along with all that is glued or tied to it, unless that is tied down. It stops short
   * of a wall that the hand is now in.
   */
  @Override
  public boolean relocate(Pose change) {
    List<RigidBody> bodies = entity.body().map(world.physics()::tiedWith).orElse(List.of());
    if (bodies.isEmpty() || !bodies.stream().allMatch(RigidBody::isDynamic)) {
      return false;
    }
    Vec3 middle = change.toWorld(entity.middle());
    Ray out = Reaching.towards(world.presence().eyes(), middle);
    double wanted = out.origin().distance(middle) + entity.bounds().diagonal() / 2;
    double excess = wanted - Reaching.clearance(world, out, wanted, entity);
    Pose shift =
        change.movedBy(out.direction().times(-Math.min(excess, out.origin().distance(middle))));
    for (RigidBody body : bodies) {
      Entity part = Entity.of(body);
      Movement before = body.movement();
      world.teleport(part, shift.toWorld(part.pose()));
      body.move(
          new Movement(
              body.centreOfMass(),
              change.rotation().turn(before.velocity()),
              change.rotation().turn(before.spin())));
    }
    lastGoal = change.toWorld(lastGoal);
    lately.clear();
    return true;
  }

  private void remember(Movement movement) {
    lately.add(movement);
    if (lately.size() > THROW_TICKS) {
      lately.pop();
    }
  }

  /** A hand jerks as it opens, so a throw goes by how the object itself has been moving. */
  private void release(RigidBody body) {
    if (!lately.isEmpty()) {
      body.move(new Movement(body.centreOfMass(), mean(Movement::velocity), mean(Movement::spin)));
    }
  }

  private Vec3 mean(Function<Movement, Vec3> part) {
    return lately.stream().map(part).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / lately.size());
  }

  private Pose hand(Arm arm, double away) {
    return arm.tracked() ? arm.palm() : new Pose(arm.look().at(away), frame(arm));
  }

  /**
   * How far off it can be held, so that it leans on a wall. Pushed in hard, a large thing would
   * topple from edge to edge.
   */
  private double room(Arm arm) {
    Vec3 ahead = frame(arm).inverse().turn(arm.look().direction());
    double depth = entity.bounds().exitOf(offset.toLocal(new Ray(Vec3.ZERO, ahead)));
    double spare = Numbers.clamp(depth - LEAN, 0, MOST_SPARE);
    return Math.max(0, Reaching.clearance(world, arm.look(), distance + spare, entity) - spare);
  }

  private Quat frame(Arm arm) {
    return entity.settings(Holdable.class).staysUpright() ? arm.heading() : arm.view();
  }

  private void adjust(Arm arm, Holdable settings, Vec3 centre) {
    double stretch = arm.adjustment().stretch() - adjustment.stretch();
    // What is held against a wall comes back with the wheel's first notch.
    distance =
        Numbers.clamp(
            stretch + (stretch < 0 ? room(arm) : distance),
            settings.nearest(),
            settings.furthest());
    if (!arm.adjustment().twist().equals(adjustment.twist())) {
      Quat view = frame(arm).inverse().times(arm.view());
      Quat turn =
          view.times(arm.adjustment().twist())
              .times(adjustment.twist().inverse())
              .times(view.inverse());
      // About its middle, or it would swing out of sight.
      Quat turned = turn.times(offset.rotation()).unit();
      offset = new Pose(offset.toWorld(centre).minus(turned.turn(centre)), turned);
    }
    adjustment = arm.adjustment();
  }

  /** What is glued to it is pulled with it, as one body. */
  private void pull(Assembly body, Holdable settings, Pose goal, Movement carried) {
    Movement now = body.movement();
    Vec3 centre = goal.toWorld(entity.pose().toLocal(now.point()));
    Vec3 along = carried.velocityAt(centre);
    Vec3 wanted =
        settings
            .pull()
            .carrying(body.mass())
            .step(centre.minus(now.point()), now.velocity().minus(along), Simulation.TICK)
            .plus(along);
    Vec3 push =
        wanted
            .atMost(MOST_SPEED)
            .minus(now.velocity())
            .minus(world.physics().gravity().times(Simulation.TICK));
    Vec3 spin =
        settings
            .twist()
            .carrying(body.mass())
            .step(
                goal.rotation().times(entity.pose().rotation().inverse()).radians(),
                now.spin().minus(carried.spin()),
                Simulation.TICK)
            .plus(carried.spin());
    double most = settings.strength() / body.mass();
    double gyration = entity.bounds().diagonal() / 4 + body.spread() / 2;
    body.move(
        new Movement(
            now.point(),
            now.velocity().plus(push.atMost(Math.min(MOST_PUSH, most) * Simulation.TICK)),
            now.spin()
                .plus(
                    spin.minus(now.spin())
                        .atMost(
                            Math.min(MOST_TWIST, most * WRIST / (gyration * gyration))
                                * Simulation.TICK))));
  }

  /**
   * Far from the hand or behind a wall, and getting no nearer. A heavy thing that only lags is
   * kept.
   */
  private boolean isSnagged(Arm arm, Holdable settings, Pose goal) {
    double gap = goal.toWorld(grip).distance(point());
    double away = arm.eyes().distance(point());
    boolean stuck =
        gap > lastGap - 0.1 * Simulation.TICK
            && (gap > settings.snag()
                || (gap > 2 * Reaching.TOUCH
                    && Reaching.clearance(
                            world, Reaching.towards(arm.eyes(), point()), away, entity)
                        < away - Reaching.TOUCH));
    stuckTicks = stuck ? stuckTicks + 1 : 0;
    lastGap = gap;
    return stuckTicks > SNAG_TICKS;
  }

  /**
   * The player passes through it, but could still stand on something that lies on it, and so lift
   * themselves.
   */
  private boolean isRidden(RigidBody body) {
    RigidBody ground =
        world.presence().ground().filter(Entity::isLoose).flatMap(Entity::body).orElse(null);
    if (ground == null) {
      footing = Double.NaN;
      return false;
    }
    double height = -world.player().pose().position().dot(world.physics().gravity().unit());
    if (Double.isNaN(footing) || height < footing) {
      footing = height;
    }
    return height > footing + MOST_LIFT && world.physics().feelers().heapOf(ground).contains(body);
  }
}
