package dev.deckle.runtime.mechanic.player;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.Room;
import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Lands;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Crouch;
import dev.deckle.shared.movement.Intent;
import dev.deckle.shared.movement.Stance;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.movement.Walker;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Descriptor;
import java.util.Optional;
import java.util.OptionalDouble;

/** Moves the player with the shared {@link Walker}, and answers its sweeps from Minie. */
public final class Walking implements Mechanic {
  /** The height of a push above the feet, as a share of the player's. */
  private static final double PUSH_HEIGHT = 0.6;

  /**
   * How far under the feet the ground is looked for, as a share of the radius. They may be level
   * with an edge.
   */
  private static final double FEEL = 0.6;

  /** The player in a save. One who was in the air falls from there. */
  record Kept(Vec3 feet, boolean upsideDown, Crouch.Posture posture) {}

  private final World world;
  private final RigidBody body;
  private final Riding riding = new Riding();
  private final Following following;
  private Player settings;
  private Project project;
  private Walker walker;
  private Stance stance;
  private Collider.Capsule capsule;

  public Walking(World world) {
    this.world = world;
    Entity player = world.player();
    settings = player.settings(Player.class);
    project = world.project();
    capsule = capsule(settings, settings.height());
    stance = Stance.standing(player.start().position());
    Body solid = Descriptor.with(new Body(), "layer", CollisionLayer.PLAYER);
    body =
        world
            .physics()
            .add(
                capsule,
                new Pose(stance.feet(), Quat.NONE),
                solid,
                Body.Motion.MOVED,
                solid.mass());
    world.bodies().setBody(player, body);
    following = new Following(world, body);
    walker = walker(project, settings);
    world
        .keeping()
        .offer(
            "player",
            Kept.class,
            () -> new Kept(stance.feet(), stance.upsideDown(), stance.posture()),
            this::restore);
  }

  private void restore(Kept kept) {
    world.physics().setUpsideDown(kept.upsideDown);
    world.teleport(world.player(), new Pose(kept.feet, Quat.NONE));
    stance =
        new Stance(
            kept.feet, kept.upsideDown, Stance.Phase.STANDING, 0, stance.press(), kept.posture);
    Pose base = new Pose(walker.base(stance), Quat.NONE);
    body.jump(base);
    world.player().moveTo(base);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.PlayerPlaced placed) {
      riding.reset();
      following.placed();
      Vec3 place = placed.pose().position();
      stance =
          stance.placedAt(
              settings.view() == Player.View.SIDE_ON
                  ? place.withAxis(2, stance.feet().z())
                  : place);
      body.jump(new Pose(stance.feet(), Quat.NONE));
      world.player().moveTo(new Pose(stance.feet(), Quat.NONE));
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof SetGravity set) {
      world
          .physics()
          .setUpsideDown(
              set.way() == SetGravity.Way.OVER
                  ? !world.physics().isUpsideDown()
                  : set.way() == SetGravity.Way.UP);
    }
    return action instanceof SetGravity;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    followSettings();
    if (stance.upsideDown() != world.physics().isUpsideDown()) {
      stance = walker.flipped(stance);
      riding.reset();
    }
    world.presence().roaming().wear(input.room().tracked());
    Entity seat = world.presence().seat().orElse(null);
    if (seat != null) {
      ride(seat);
      return;
    }
    boolean tracked = input.room().tracked() && settings.view() == Player.View.FIRST_PERSON;
    if (tracked) {
      followHead(input.room());
    }
    Vec3 velocity = wish(input).times(settings.speed());
    push(velocity);
    Vec3 carried = carry();
    Stance before = stance.at(stance.feet().plus(Vec3.UP.times(carried.y())));
    Walker.Outcome outcome =
        walker.step(
            before,
            new Intent(
                velocity,
                carried.horizontal().times(Simulation.TICKS_PER_SECOND),
                input.actions().contains(InputFrame.JUMP),
                input.actions().contains(InputFrame.CROUCH),
                tracked
                    ? OptionalDouble.of(Following.height(input.room(), settings))
                    : OptionalDouble.empty()),
            Simulation.TICK);
    stance = outcome.stance();
    double height = walker.build().heightIn(stance.posture());
    if (!capsule(settings, height).equals(capsule)) {
      capsule = capsule(settings, height);
      world.physics().reshape(body, capsule);
    }
    Entity ground =
        stance.grounded()
            ? sweep(walker.base(stance), height, stance.up().times(-FEEL * settings.radius()))
                .map(contact -> Entity.of(contact.body()))
                .orElse(null)
            : null;
    riding.standOn(ground);
    world.presence().setGround(ground);
    world.player().moveTo(new Pose(walker.base(stance), Quat.NONE));
    Vec3 facing =
        settings.view() == Player.View.FIRST_PERSON
            ? input.heading().turn(Vec3.FORWARD)
            : velocity.length() > 1e-3 ? velocity.unit() : world.presence().bearing().facing();
    world
        .presence()
        .setBearing(
            new Bearing(
                facing,
                height,
                stance.upsideDown(),
                stance.grounded(),
                stance
                    .feet()
                    .minus(before.feet())
                    .minus(carried.horizontal())
                    .times(Simulation.TICKS_PER_SECOND)));
    if (tracked) {
      following.settle(input, stance, walker);
    } else {
      following.leave();
    }
    if (outcome.jumped()) {
      world.announce(Jumps.class, world.player(), null);
    }
    if (outcome.landed() && ground != null) {
      world.announce(Lands.class, ground, world.player());
    }
  }

  /** The player's middle is at the seat's origin. */
  private void ride(Entity seat) {
    Pose feet =
        new Pose(seat.pose().position().minus(Vec3.UP.times(settings.height() / 2)), Quat.NONE);
    Vec3 velocity =
        seat.pose().position().minus(seat.poseAt(0).position()).times(Simulation.TICKS_PER_SECOND);
    boolean leaps =
        feet.position().distance(world.player().pose().position())
            > velocity.length() * Simulation.TICK + 1;
    stance = stance.placedAt(feet.position());
    riding.reset();
    following.leave();
    body.jump(feet);
    if (leaps) {
      world.teleport(world.player(), feet);
    }
    world.player().moveTo(feet);
    world.presence().setGround(null);
    Vec3 ahead = seat.pose().ahead().direction().horizontal();
    world
        .presence()
        .setBearing(
            new Bearing(
                ahead.length() > 1e-3 ? ahead.unit() : world.presence().bearing().facing(),
                settings.height(),
                stance.upsideDown(),
                false,
                velocity));
  }

  private void followHead(Room room) {
    stance = following.follow(room, stance, walker);
    if (following.hasJumped()) {
      riding.reset();
      Pose base = new Pose(walker.base(stance), Quat.NONE);
      body.jump(base);
    }
  }

  private Vec3 wish(InputFrame input) {
    Vec3 way = input.heading().turn(input.move().horizontal());
    return settings.view() == Player.View.SIDE_ON ? Vec3.RIGHT.times(way.x()) : way;
  }

  /** Its height is rounded to the millimetre, so that crouching makes only so many shapes. */
  private static Collider.Capsule capsule(Player player, double height) {
    return new Collider.Capsule(
        Vec3.UP.times(Numbers.round(height, 3) / 2 + Sweep.SKIN),
        player.radius(),
        Numbers.round(height, 3));
  }

  private Walker walker(Project curves, Player player) {
    return player
        .walker(
            curve -> curves.find(curve, Curve.class),
            (base, height, motion) -> sweep(base, height, motion).map(PhysicsWorld.Contact::hit))
        .orElseThrow();
  }

  /** A rule or a live edit may have changed the speed or a curve. */
  @SuppressWarnings("ReferenceEquality") // Both are only replaced when they change.
  private void followSettings() {
    if (world.project() != project || world.player().settings(Player.class) != settings) {
      project = world.project();
      settings = world.player().settings(Player.class);
      walker = walker(project, settings);
    }
  }

  /**
   * How far the ground takes the player in this tick, and any moved body that would then be
   * pressing into them.
   */
  private Vec3 carry() {
    Vec3 carried = riding.carry(stance.feet());
    if (world.physics().countMoved() > 1) {
      body.place(new Pose(walker.base(stance).plus(carried), Quat.NONE));
      Vec3 out = world.physics().feelers().wayOut(body);
      Vec3 clear = out.plus(out.unit().times(Sweep.SKIN));
      // What comes down on a standing player must not press them through the floor.
      carried =
          carried.plus(
              clear.dot(stance.up()) < 0 && stance.grounded() ? clear.horizontal() : clear);
    }
    return settings.view() == Player.View.SIDE_ON ? carried.withAxis(2, 0) : carried;
  }

  /** Brings a loose body that is in the way towards running speed. */
  private void push(Vec3 velocity) {
    Vec3 reach = velocity.times(Simulation.TICK).plus(velocity.unit().times(2 * Sweep.SKIN));
    // From above the lowest things, which are stepped on instead.
    Vec3 base = walker.base(stance).plus(stance.up().times(settings.stepHeight() / 2));
    sweep(base, capsule.height(), reach)
        .filter(contact -> contact.body().isDynamic())
        .ifPresent(
            contact -> {
              RigidBody pushed = contact.body();
              Vec3 direction = contact.hit().normal().horizontal().unit().negated();
              double middle = (pushed.centreOfMass().y() - stance.feet().y()) * stance.up().y();
              double above =
                  Math.min(
                      PUSH_HEIGHT * capsule.height(),
                      middle + (pushed.top() - pushed.centreOfMass().y()) / 2);
              Vec3 at =
                  stance
                      .feet()
                      .plus(direction.times(settings.radius()))
                      .plus(stance.up().times(above));
              double lag =
                  velocity
                      .times(walker.build().paceIn(stance))
                      .minus(pushed.velocityAt(at))
                      .dot(direction);
              pushed.push(
                  direction.times(
                      Numbers.clamp(
                          lag * pushed.mass() / 2, 0, settings.strength() * Simulation.TICK)),
                  at);
            });
  }

  private Optional<PhysicsWorld.Contact> sweep(Vec3 base, double height, Vec3 motion) {
    return world.physics().sweep(body, capsule(settings, height), base, motion);
  }
}
