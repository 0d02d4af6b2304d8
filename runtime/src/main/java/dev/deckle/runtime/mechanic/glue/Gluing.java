package dev.deckle.runtime.mechanic.glue;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.GlueTogether;
import dev.deckle.shared.component.glue.IsDabbed;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.component.glue.StandsTall;
import dev.deckle.shared.component.glue.Unglue;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Keeps the blobs of glue, and sticks to them what touches them. */
public final class Gluing implements Mechanic {
  /** Beyond this many that hold nothing, the oldest dries up. */
  static final int MOST_WET = 100;

  /**
   * Only a rule or a mover can pull two glued things this many metres apart, and that tears the
   * blob off.
   */
  private static final double TORN = 0.25;

  private final World world;
  private final List<Blob> blobs = new ArrayList<>();
  private final Bonds bonds;
  private final Structures structures;

  public Gluing(World world) {
    this.world = world;
    bonds = new Bonds(world);
    structures = new Structures(world, blobs);
    world.readouts().offer(Readout.GLUED, entity -> structures.gluedTo(entity).size());
    world.readouts().offer(Readout.TOP, structures::top);
    world
        .keeping()
        .offer(
            "glue",
            KeptGlue.class,
            () -> KeptGlue.of(blobs, world),
            kept -> blobs.addAll(kept.in(world)));
    world
        .dabs()
        .drawFrom(
            () -> blobs.stream().filter(blob -> blob.on.isInPlay()).map(Blob::drawn).toList());
  }

  @Override
  public void beforePhysics(InputFrame input) {
    blobs.removeIf(blob -> !world.exists(blob.on.id()));
    for (Blob blob : blobs) {
      if (blob.hold != null && !world.exists(blob.hold.held().id())) {
        blob.letGo();
      }
    }
    blobs.removeIf(
        blob ->
            blob.hold != null
                && blob.on.isInPlay()
                && blob.hold.held().isInPlay()
                && blob.strain() > TORN);
    bonds.follow(blobs);
  }

  @Override
  public void afterPhysics() {
    List<Blob> wet = wet();
    if (wet.isEmpty()) {
      return;
    }
    List<Entity> stirring =
        world.entities().stream()
            .filter(entity -> entity != world.player() && entity.hasMoved())
            .toList();
    for (Blob blob : wet) {
      if (blob.fresh || stirring.stream().anyMatch(blob::isNear)) {
        blob.fresh = false;
        feel(blob);
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Dabbed dabbed) {
      add(dabbed.dab());
    } else if (event instanceof SimEvent.Rubbed rubbed) {
      blobs.removeIf(blob -> blob.isErasedBy(rubbed));
    } else if (event instanceof SimEvent.Renewed renewed) {
      clean(renewed.entity());
    } else if (event instanceof SimEvent.Split split) {
      blobs.removeIf(blob -> !blob.follow(split));
    } else if (event instanceof SimEvent.Happened happened && happened.kind() == Respawns.class) {
      clean(requireNonNull(happened.subject()));
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Unglue unglue) {
      orders.places(unglue.object()).forEach(this::clean);
    }
    if (action instanceof GlueTogether glue) {
      orders.all(glue.object()).forEach(entity -> glue(entity, orders.all(glue.to())));
    }
    return action instanceof Unglue || action instanceof GlueTogether;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsGlued is
        ? structures.judge(is, orders)
        : condition instanceof StandsTall stands
            ? structures.judge(stands, orders)
            : Optional.empty();
  }

  /** A trembling hand taps many times, so a tap on a wet blob leaves no other. */
  private void add(Dab dab) {
    if (wet().stream()
        .anyMatch(
            blob ->
                blob.on == dab.on()
                    && blob.point.distance(dab.point()) < blob.paste.radius()
                    && blob.normal.dot(dab.normal()) > 0)) {
      return;
    }
    blobs.add(new Blob(dab.on(), dab.point(), dab.normal(), dab.paste(), world.tick()));
    dab.on().spare();
    List<Blob> wet = wet();
    if (wet.size() > MOST_WET) {
      blobs.remove(wet.get(0));
    }
    world.announce(IsDabbed.class, dab.on(), null);
  }

  private void glue(Entity entity, List<Entity> candidates) {
    Paste paste = new Paste();
    Entity other =
        candidates.stream()
            .filter(each -> each != entity && Blob.sticks(paste, each))
            .min(Comparator.comparingDouble(each -> each.middle().distance(entity.middle())))
            .orElse(null);
    if (other != null
        && Blob.sticks(paste, entity)
        && blobs.stream().noneMatch(each -> each.isBetween(entity, other))) {
      Vec3 towards = entity.pose().toLocal(nearest(other, entity.middle()));
      Vec3 point = entity.pose().toLocal(nearest(entity, entity.pose().toWorld(towards)));
      Blob blob =
          new Blob(
              entity, point, towards.minus(entity.bounds().centre()).unit(), paste, world.tick());
      stick(blob, other);
      blobs.add(blob);
      entity.spare();
    }
  }

  /** The point of what is drawn of an entity that is nearest to another. Both are in the world. */
  private static Vec3 nearest(Entity entity, Vec3 point) {
    return entity
        .shape()
        .orElseThrow()
        .patches()
        .nearest(entity.pose().toLocal(point), Double.POSITIVE_INFINITY)
        .map(entity.pose()::toWorld)
        .orElse(entity.middle());
  }

  private List<Blob> wet() {
    return blobs.stream().filter(blob -> blob.hold == null).toList();
  }

  private void clean(Entity entity) {
    blobs.removeIf(blob -> blob.involves(entity));
  }

  /** A loose thing is preferred, so that two sticks on the ground are glued to each other. */
  private void feel(Blob blob) {
    blob.feel(world.physics()).stream()
        .filter(
            touched ->
                Blob.sticks(blob.paste, touched)
                    && !isPartOf(touched, blob.on)
                    && !isPartOf(blob.on, touched))
        .min(Comparator.comparing((Entity touched) -> !touched.isLoose()).thenComparing(Entity::id))
        .ifPresent(touched -> stick(blob, touched));
  }

  private boolean isPartOf(Entity part, Entity whole) {
    return world.carrying().lineage(part).anyMatch(each -> each == whole);
  }

  private void stick(Blob blob, Entity touched) {
    boolean first = blobs.stream().noneMatch(each -> each.isBetween(blob.on, touched));
    blob.stickTo(touched);
    if (first) {
      world.announce(GetsGlued.class, blob.on, touched);
      world.announce(GetsGlued.class, touched, blob.on);
    }
  }
}
