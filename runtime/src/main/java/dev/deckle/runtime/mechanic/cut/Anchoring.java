package dev.deckle.runtime.mechanic.cut;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shares anchors out among the pieces of a cut, and holds each piece that has one. */
public final class Anchoring implements Mechanic {
  private final World world;

  /** In each entity's own space, at its final size. Only entities that have some are listed. */
  private final Map<Entity, List<Vec3>> anchors = new HashMap<>();

  public Anchoring(World world) {
    this.world = world;
    world.with(Cuttable.class).forEach(this::start);
  }

  private void start(Entity entity) {
    hold(
        entity,
        entity.settings(Cuttable.class).anchors().stream()
            .map(entity.source().placement().scale()::times)
            .toList());
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Spawned spawned) {
      spawned.entities().stream()
          .filter(entity -> entity.source().has(Cuttable.class))
          .forEach(this::start);
    } else if (event instanceof SimEvent.Split split) {
      List<Vec3> shared = requireNonNullElse(anchors.remove(split.whole()), List.<Vec3>of());
      hold(
          split.pieces().get(0),
          shared.stream().filter(anchor -> split.plane().height(anchor) <= 0).toList());
      hold(
          split.pieces().get(1),
          shared.stream().filter(anchor -> split.plane().height(anchor) > 0).toList());
      if (split.pieces().stream().anyMatch(Entity::isLoose)) {
        world.announce(ComesLoose.class, split.whole(), null);
      }
    }
  }

  private void hold(Entity entity, List<Vec3> points) {
    if (points.isEmpty()) {
      return;
    }
    anchors.put(entity, points);
    if (entity.isLoose()) {
      Body.Motion declared = entity.source().component(Body.class).orElseThrow().motion();
      world
          .bodies()
          .setMotion(entity, declared == Body.Motion.MOVED ? declared : Body.Motion.FIXED);
    }
  }
}
