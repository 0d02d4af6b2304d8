package dev.deckle.runtime.mechanic.land;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Workers;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.LandChunk;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the chunks that are left behind and lays them again ahead. Another thread makes them. When
 * one lands depends on ticks alone, and never on a clock, so every run is the same.
 */
final class Conveyor {
  /** How many ticks after it was asked for a chunk lands. */
  static final int DELAY = 6;

  private static final Executor WORKER = Workers.named("terrain");

  private record Order(long index, CompletableFuture<LandChunk> chunk, long dueTick) {}

  /** The place of every chunk whose number leaves one remainder. */
  private static final class Slot {
    @Nullable LandChunk chunk;
    @Nullable RigidBody body;
    @Nullable Order order;
  }

  private final World world;
  private final Entity owner;
  private final Land land;
  private final Chunking chunking;
  private final Plantation plantation;
  private final List<Slot> slots;

  Conveyor(World world, Entity owner, Land land, Plantation plantation) {
    this.world = world;
    this.owner = owner;
    this.land = land;
    this.plantation = plantation;
    chunking = land.terrain().chunking();
    slots = Stream.generate(Slot::new).limit(chunking.count()).toList();
  }

  void follow(double distance) {
    long first = chunking.firstFor(distance);
    long own = chunking.indexAt(distance);
    // With no ground underfoot, as at the start or after a leap, there is no time to wait.
    boolean urgent = LongStream.rangeClosed(own - 1, own + 1).anyMatch(index -> !holds(index));
    boolean changed = false;
    for (long index = first; index < first + slots.size(); index++) {
      long wanted = index;
      Slot slot = slotOf(index);
      if (holds(index)) {
        slot.order = null;
      } else if (slot.order == null || slot.order.index != index) {
        slot.order =
            new Order(
                index,
                CompletableFuture.supplyAsync(() -> land.chunk(wanted), WORKER),
                world.tick() + DELAY);
      }
    }
    for (Slot slot : slots) {
      if (slot.order != null && (urgent || slot.order.dueTick <= world.tick())) {
        lay(slot, slot.order.chunk.join(), first);
        changed = true;
      }
    }
    if (changed) {
      world.expanse().setChunks(slots.stream().map(slot -> requireNonNull(slot.chunk)).toList());
    }
    plantation.work(urgent);
  }

  void clear() {
    for (Slot slot : slots) {
      if (slot.body != null) {
        world.physics().remove(slot.body);
      }
    }
    plantation.clear();
  }

  private void lay(Slot slot, LandChunk chunk, long first) {
    Pose pose = Pose.ORIGIN.movedBy(chunk.middle().plus(world.expanse().origin()));
    if (slot.chunk != null) {
      plantation.leave(
          slot.chunk.index(),
          point -> {
            long index = chunking.indexAt(world.expanse().distanceOf(point));
            return index >= first && index < first + slots.size()
                ? OptionalLong.of(index)
                : OptionalLong.empty();
          });
    }
    if (slot.body == null) {
      Body settings =
          Descriptor.with(new Body(), "friction", owner.settings(Landscape.class).friction());
      slot.body =
          world.physics().add(new Collider.Ground(chunk), pose, settings, Body.Motion.FIXED, 0);
      slot.body.setOwner(owner);
    } else {
      world.physics().relay(slot.body, new Collider.Ground(chunk), pose);
    }
    slot.chunk = chunk;
    slot.order = null;
    plantation.plant(chunk);
  }

  private boolean holds(long index) {
    LandChunk chunk = slotOf(index).chunk;
    return chunk != null && chunk.index() == index;
  }

  private Slot slotOf(long index) {
    return slots.get(Math.floorMod(index, slots.size()));
  }
}
