package dev.deckle.runtime.mechanic.water;

import dev.deckle.runtime.physics.Bulk;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.function.ToDoubleFunction;

/** One entity's water in one tick. */
final class Pool {
  /**
   * In metres. A thinner cell would be pushed out so sharply that a sheet would never lie still.
   */
  private static final double THINNEST = 0.025;

  /** How much faster than drifting a bob and a roll die away, each second. */
  private static final double BOB_DRAG = 7;

  private static final double ROLL_DRAG = 3;
  private static final double MOST_GRIP = 3;

  private final Entity entity;
  private final Water water;
  private final ToDoubleFunction<Vec3> swell;
  private final Vec3 gravity;

  Pool(World world, Entity entity) {
    this.entity = entity;
    water = entity.settings(Water.class);
    swell = water.waves().at(world.tick() * Simulation.TICK);
    gravity = world.physics().gravity();
  }

  /** Whether what floats in it can fall asleep. */
  boolean isStill() {
    return water.waveHeight() == 0 && water.current().equals(Vec3.ZERO) && entity.speed() == 0;
  }

  boolean holds(Vec3 point) {
    return covers(point) && depthOf(point) > 0;
  }

  /**
   * Buoys a body up and drags on it for one tick. Returns the share of it that is under the
   * surface.
   */
  double bear(RigidBody body, Pose pose) {
    Vec3 centre = body.centreOfMass();
    if (!covers(centre)
        || depthOf(centre) < -body.bulk().radius() - water.waveHeight() - THINNEST) {
      return 0;
    }
    Bulk bulk = body.bulk();
    double height = Math.max(THINNEST, bulk.cellHeight(pose.rotation().inverse().turn(Vec3.UP)));
    double wet = 0;
    Vec3 moment = Vec3.ZERO;
    for (Vec3 cell : bulk.cells()) {
      Vec3 at = pose.toWorld(cell);
      double share = Numbers.clamp(0.5 + depthOf(at) / height, 0, 1) / bulk.cells().size();
      wet += share;
      moment = moment.plus(at.times(share));
    }
    if (wet > 0) {
      push(body, wet, wet / water.draught(body.mass(), bulk.volume()), moment.times(1 / wet));
    }
    return wet;
  }

  /**
   * @param borne the share of its weight that the water bears
   */
  private void push(RigidBody body, double wet, double borne, Vec3 at) {
    if (!isStill()) {
      body.wake();
    }
    // Deep down the drag grows with the lift, or something light would leap out again.
    double grip = Math.min(MOST_GRIP, Math.max(wet, borne)) * Simulation.TICK;
    Movement now = body.movement();
    Vec3 flow = entity.pose().rotation().turn(water.current());
    Vec3 kept =
        Vec3.ONE
            .times(StrictMath.exp(-water.drag() * grip))
            .withAxis(1, StrictMath.exp(-(water.drag() + BOB_DRAG) * grip));
    Movement slowed =
        new Movement(
            now.point(),
            flow.plus(now.velocity().minus(flow).times(kept)),
            now.spin().times(StrictMath.exp(-(water.drag() + ROLL_DRAG) * grip)));
    body.quietly(
        () -> {
          body.move(slowed);
          // With gravity the other way up, water only drags.
          body.push(
              Vec3.UP.times(Math.max(0, -gravity.y()) * body.mass() * borne * Simulation.TICK), at);
        });
  }

  private boolean covers(Vec3 point) {
    return water.covers(entity.pose().toLocal(point), entity.source().placement().scale());
  }

  private double depthOf(Vec3 point) {
    return entity.pose().position().y() + swell.applyAsDouble(point) - point.y();
  }
}
