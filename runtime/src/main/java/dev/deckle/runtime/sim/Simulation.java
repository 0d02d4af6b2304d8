package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One level, advanced a fixed tick at a time by input alone. */
public final class Simulation {
  public static final int TICKS_PER_SECOND = 90;
  public static final double TICK = 1.0 / TICKS_PER_SECOND;

  private final List<SimEvent> events = new ArrayList<>();
  private final List<Mechanic> mechanics = new ArrayList<>();
  private final World world;

  /** The project must have no errors. The mechanics run in the order given. */
  public Simulation(
      Project project, Level level, Meshes meshes, List<Function<World, Mechanic>> order) {
    world = new World(project, level, meshes, this::tell);
    order.forEach(start -> mechanics.add(start.apply(world)));
    world.announce(new LevelStarts());
  }

  public World world() {
    return world;
  }

  /**
   * Advances one tick, and returns what happened in it.
   *
   * @param offsets how far timelines have moved each object from its place
   */
  public List<SimEvent> step(InputFrame input, Function<Id, Vec3> offsets) {
    world.entities().forEach(Entity::beginTick);
    world.entities().forEach(entity -> carry(entity, offsets));
    mechanics.forEach(mechanic -> mechanic.beforePhysics(input));
    world.physics().step(TICK);
    world.entities().forEach(Entity::followBody);
    // Again, so that children do not trail a tick behind a parent that physics has moved.
    world.entities().stream()
        .filter(entity -> entity.source().parent() != null)
        .forEach(child -> carry(child, offsets));
    world.entities().stream()
        .filter(entity -> entity.isLoose() && world.hasFallenOut(entity))
        .toList()
        .forEach(world::remove);
    mechanics.forEach(Mechanic::afterPhysics);
    List<SimEvent> happened = List.copyOf(events);
    events.clear();
    return happened;
  }

  private void carry(Entity entity, Function<Id, Vec3> offsets) {
    Pose wanted = world.restingPose(entity, offsets);
    if (!wanted.equals(entity.pose())) {
      entity.moveTo(wanted);
    }
  }

  private void tell(SimEvent event) {
    events.add(event);
    mechanics.forEach(mechanic -> mechanic.hear(event));
  }
}
