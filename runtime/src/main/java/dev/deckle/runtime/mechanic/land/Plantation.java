package dev.deckle.runtime.mechanic.land;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.terrain.LandChunk;
import dev.deckle.shared.terrain.Planting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Makes and removes what stands on the chunks, a few in each tick. */
final class Plantation {
  /** A tick makes so many instances at least, and removes as many. */
  private static final int EACH_TICK = 2;

  /** However many are waiting, a tick deals with this share of them. */
  private static final int BACKLOG_TICKS = 20;

  private record Waiting(long chunk, Planting planting) {}

  private final World world;
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private final Deque<List<Entity>> leaving = new ArrayDeque<>();

  /** The instances on each chunk, each with its root first. */
  private final SortedMap<Long, List<List<Entity>>> standing = new TreeMap<>();

  Plantation(World world) {
    this.world = world;
  }

  void plant(LandChunk chunk) {
    chunk.plantings().forEach(planting -> waiting.add(new Waiting(chunk.index(), planting)));
  }

  /**
   * Lets a chunk's instances go. One that has been carried to a chunk that stays is that one's from
   * now on.
   */
  void leave(long chunk, Function<Vec3, OptionalLong> stayingAt) {
    waiting.removeIf(each -> each.chunk == chunk);
    for (List<Entity> instance :
        requireNonNullElse(standing.remove(chunk), List.<List<Entity>>of())) {
      Entity root = instance.get(0);
      (root.isInPlay() ? stayingAt.apply(root.pose().position()) : OptionalLong.empty())
          .ifPresentOrElse(other -> on(other).add(instance), () -> leaving.add(instance));
    }
  }

  void clear() {
    waiting.clear();
    standing.values().forEach(leaving::addAll);
    standing.clear();
    work(true);
  }

  void work(boolean all) {
    for (int left = share(leaving, all); left > 0; left--) {
      remove(leaving.pop());
    }
    for (int left = share(waiting, all); left > 0; left--) {
      make(waiting.pop());
    }
  }

  private static int share(Deque<?> queue, boolean all) {
    return all
        ? queue.size()
        : Math.min(queue.size(), Math.max(EACH_TICK, queue.size() / BACKLOG_TICKS));
  }

  private void make(Waiting next) {
    Planting planting = next.planting;
    // A player who turns back finds the chunk afresh, even if its old instances have not all gone
    // yet.
    leaving.stream()
        .filter(old -> old.get(0).id().equals(planting.id()))
        .findFirst()
        .filter(leaving::remove)
        .ifPresent(this::remove);
    if (!world.exists(planting.id())) {
      Placement placement =
          planting.placement().at(planting.placement().position().plus(world.expanse().origin()));
      world
          .spawns()
          .furnish(planting.prefab(), planting.id(), placement)
          .ifPresent(on(next.chunk)::add);
    }
  }

  private void remove(List<Entity> instance) {
    for (Entity entity : instance) {
      if (entity.source().has(Cuttable.class)) {
        world.piecesOf(entity.id()).forEach(world::remove);
      }
      if (world.exists(entity.id())) {
        world.remove(entity);
      }
    }
  }

  private List<List<Entity>> on(long chunk) {
    return standing.computeIfAbsent(chunk, first -> new ArrayList<>());
  }
}
