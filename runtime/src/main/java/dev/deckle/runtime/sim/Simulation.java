package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One level, advanced a fixed tick at a time by input alone. */
public final class Simulation {
  public static final int TICKS_PER_SECOND = Reach.TICKS_PER_SECOND;
  public static final double TICK = 1.0 / TICKS_PER_SECOND;

  private final List<SimEvent> events = new ArrayList<>();
  private final List<Mechanic> mechanics = new ArrayList<>();
  private final World world;

  /** The project must be expanded, and have no errors. The mechanics run in the order given. */
  public Simulation(
      Project project,
      Level level,
      Meshes meshes,
      Random random,
      List<Function<World, Mechanic>> order) {
    world = new World(project, level, meshes, random, this::tell);
    order.forEach(start -> mechanics.add(start.apply(world)));
  }

  public static long ticks(double seconds) {
    return Math.round(seconds * TICKS_PER_SECOND);
  }

  public World world() {
    return world;
  }

  /**
   * Advances one tick, and returns what happened in it.
   *
   * @param timelines moves things before any mechanic does
   */
  public List<SimEvent> step(InputFrame input, Runnable timelines) {
    world.beginTick(input.head().rotation());
    world.entities().forEach(Entity::beginTick);
    world.cuts().beginTick();
    timelines.run();
    mechanics.forEach(mechanic -> mechanic.beforePhysics(input));
    settleFixed();
    world.physics().step(TICK);
    world.entities().forEach(Entity::followBody);
    for (Entity entity : world.entities()) {
      if (entity.carrier != null && !entity.isLoose()) {
        // Again, so that it does not trail a tick behind a carrier that physics has moved.
        world.carrying().settle(entity);
      }
    }
    mechanics.forEach(Mechanic::afterPhysics);
    return takeEvents();
  }

  /**
   * A tick in which no mechanic runs and the world's clock stays. Only timelines, particles and
   * shakes go on.
   */
  public List<SimEvent> standStill(Runnable timelines) {
    world.spectacle().goOnAlone();
    world.entities().forEach(Entity::beginTick);
    timelines.run();
    settleFixed();
    return takeEvents();
  }

  private void settleFixed() {
    for (Entity entity : world.entities()) {
      if (!entity.isLoose()) {
        world.carrying().settle(entity);
      }
    }
  }

  /** What has happened since this was last asked. */
  public List<SimEvent> takeEvents() {
    List<SimEvent> happened = List.copyOf(events);
    events.clear();
    return happened;
  }

  /** Hands an action to the mechanic that it belongs to. */
  public void obey(Action action, Orders orders) {
    for (Mechanic mechanic : mechanics) {
      if (mechanic.obey(action, orders)) {
        return;
      }
    }
    throw new IllegalArgumentException("Nothing runs the action " + action);
  }

  /** Hands a condition to the mechanic that it belongs to. */
  public Finding judge(Condition condition, Orders orders) {
    for (Mechanic mechanic : mechanics) {
      Optional<Finding> finding = mechanic.judge(condition, orders);
      if (finding.isPresent()) {
        return finding.get();
      }
    }
    throw new IllegalArgumentException("Nothing checks the condition " + condition);
  }

  /**
   * Takes a live edit. Objects get the new values of components that they already have, but keep
   * their bodies, models and places.
   */
  public void update(Project project, Level before, Level after) {
    world.setProject(project);
    Map<Id, SceneObject> old =
        before.objects().stream().collect(Collectors.toMap(SceneObject::id, object -> object));
    for (SceneObject object : after.objects()) {
      List<Component> had = old.getOrDefault(object.id(), object).components();
      for (Component component : object.components()) {
        if (!had.contains(component)) {
          Stream.concat(
                  world.piecesOf(object.id()).stream(),
                  world.hidden().stream().filter(entity -> entity.id().equals(object.id())))
              .filter(entity -> canTake(entity, component))
              .forEach(entity -> world.change(entity, component));
        }
      }
    }
  }

  private static boolean canTake(Entity entity, Component component) {
    if (component instanceof Look look) {
      return entity
          .source()
          .component(Look.class)
          .filter(own -> Objects.equals(own.model(), look.model()))
          .isPresent();
    }
    return component instanceof Tags
        || (!(component instanceof Body) && entity.source().has(component.getClass()));
  }

  private void tell(SimEvent event) {
    events.add(event);
    mechanics.forEach(mechanic -> mechanic.hear(event));
  }
}
