package dev.deckle.runtime.mechanic.player;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Stance;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.movement.Walker;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import java.util.Optional;

/** Moves the player with the shared {@link Walker}, and answers its sweeps from Minie. */
public final class Walking implements Mechanic {
  /** How hard the player can push, in newtons. */
  private static final double STRENGTH = 500;

  /** The height of a push above the feet, as a share of the player's. */
  private static final double PUSH_HEIGHT = 0.6;

  /** How far under the feet the ground is looked for, in metres. */
  private static final double FEEL = 4 * Sweep.SKIN;

  private final World world;
  private Player settings;
  private Project project;
  private final Collider.Capsule capsule;
  private final RigidBody body;
  private Walker walker;
  private Stance stance;
  private final Riding riding = new Riding();
  private boolean jumpWasHeld;

  public Walking(World world) {
    this.world = world;
    Entity player = world.player();
    settings = player.source().component(Player.class).orElseThrow();
    capsule =
        new Collider.Capsule(
            Vec3.UP.times(settings.height() / 2 + Sweep.SKIN),
            settings.radius(),
            settings.height());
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
    project = world.project();
    walker = walker(project, settings);
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.PlayerPlaced placed) {
      riding.reset();
      stance = Stance.standing(placed.pose().position());
      body.jump(new Pose(stance.feet(), Quat.NONE));
      world.player().moveTo(new Pose(stance.feet(), Quat.NONE));
    }
  }

  private Walker walker(Project curves, Player player) {
    return new Walker(
        (feet, motion) -> sweep(feet, motion).map(PhysicsWorld.Contact::hit),
        curves.find(player.jumpCurve(), Curve.class).orElseThrow(),
        curves.find(player.fallCurve(), Curve.class).orElseThrow(),
        capsule.radius(),
        player.stepHeight());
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

  @Override
  public void beforePhysics(InputFrame input) {
    followSettings();
    boolean jumpHeld = input.actions().contains(InputFrame.JUMP);
    Vec3 velocity = input.heading().turn(input.move().horizontal()).times(settings.speed());
    push(velocity);
    Vec3 carried = carry();
    stance =
        walker.step(
            new Stance(
                stance.feet().plus(Vec3.UP.times(carried.y())), stance.phase(), stance.time()),
            velocity.plus(carried.horizontal().times(Simulation.TICKS_PER_SECOND)),
            jumpHeld && !jumpWasHeld,
            Simulation.TICK);
    riding.standOn(
        stance.grounded()
            ? sweep(stance.feet(), Vec3.UP.times(-FEEL))
                .map(contact -> Entity.of(contact.body()))
                .orElse(null)
            : null);
    jumpWasHeld = jumpHeld;
    world.player().moveTo(new Pose(stance.feet(), Quat.NONE));
    world.setPlayerGrounded(stance.grounded());
  }

  /**
   * How far the ground takes the player in this tick, and any moved body that would then be
   * pressing into them.
   */
  private Vec3 carry() {
    Vec3 carried = riding.carry(stance.feet());
    if (world.physics().countMoved() == 1) {
      return carried;
    }
    body.place(new Pose(stance.feet().plus(carried), Quat.NONE));
    Vec3 out = world.physics().feelers().wayOut(body);
    Vec3 clear = out.plus(out.unit().times(Sweep.SKIN));
    // What comes down on a standing player must not press them through the floor.
    return carried.plus(clear.y() < 0 && stance.grounded() ? clear.horizontal() : clear);
  }

  /** Brings a loose body that is in the way towards walking speed. */
  private void push(Vec3 velocity) {
    Vec3 reach = velocity.times(Simulation.TICK).plus(velocity.unit().times(2 * Sweep.SKIN));
    // From above the lowest things, which are stepped on instead.
    Vec3 feet = stance.feet().plus(Vec3.UP.times(settings.stepHeight() / 2));
    sweep(feet, reach)
        .filter(contact -> contact.body().isDynamic())
        .ifPresent(
            contact -> {
              RigidBody pushed = contact.body();
              Vec3 direction = contact.hit().normal().horizontal().unit().negated();
              double height =
                  Math.min(
                      stance.feet().y() + PUSH_HEIGHT * settings.height(),
                      (pushed.top() + pushed.centreOfMass().y()) / 2);
              Vec3 at = feet.plus(direction.times(settings.radius())).withAxis(1, height);
              double lag = velocity.minus(pushed.velocityAt(at)).dot(direction);
              pushed.push(
                  direction.times(
                      Numbers.clamp(lag * pushed.mass() / 2, 0, STRENGTH * Simulation.TICK)),
                  at);
            });
  }

  private Optional<PhysicsWorld.Contact> sweep(Vec3 feet, Vec3 motion) {
    return world.physics().sweep(body, feet.plus(capsule.centre()), motion);
  }
}
