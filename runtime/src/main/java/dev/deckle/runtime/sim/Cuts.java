package dev.deckle.runtime.sim;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Decides when and where each cut is worked out. That depends on counts alone, and never on a
 * clock, so every run lands a cut on the same tick.
 */
public final class Cuts {
  /**
   * How fast a blade pushes loose pieces apart, in metres a second, so that even a resting one
   * shows the cut.
   */
  public static final double PARTING_SPEED = 0.8;

  /** How many ticks after it was asked for a heavy cut lands. */
  public static final int DELAY = 4;

  /** How many triangles one tick cuts by itself. */
  private static final int LIGHT = 1500;

  /** Hulls and bodies make the simplest cut cost as much as this many triangles. */
  private static final int LEAST_COST = 300;

  /** How many more cuts of an entity can wait for one that is under way. */
  private static final int MOST_WAITING = 3;

  private static final Executor WORKER = Workers.named("cutter");

  /** The plane is in the entity's own space, which its pieces keep. */
  private record Stroke(Plane plane, double partingSpeed) {}

  /** A cut that another thread is working out. */
  public static final class Pending {
    private final Entity entity;
    private final CompletableFuture<Severance> result;
    private final long dueTick;
    private final Stroke stroke;
    private final List<Stroke> waiting = new ArrayList<>();

    private Pending(
        Entity entity, CompletableFuture<Severance> result, long dueTick, Stroke stroke) {
      this.entity = entity;
      this.result = result;
      this.dueTick = dueTick;
      this.stroke = stroke;
    }

    public Entity entity() {
      return entity;
    }

    /** Lets presentation get ready for the pieces, on a thread of its own. */
    public <T> CompletableFuture<T> whenWorkedOut(Function<Severance, T> work) {
      return result.thenApplyAsync(work);
    }
  }

  private final World world;
  private final Pieces pieces;
  private final Map<Entity, Pending> pending = new LinkedHashMap<>();
  private int spent;

  Cuts(World world, Pieces pieces) {
    this.world = world;
    this.pieces = pieces;
  }

  /**
   * Cuts an entity along a plane in the world, now or in a few ticks. Returns false where it is
   * already plain that nothing comes of it.
   */
  public boolean cut(Entity entity, Plane plane, double partingSpeed) {
    return entity != world.player()
        && !entity.isCarried()
        && begin(entity, new Stroke(entity.pose().toLocal(plane), partingSpeed), true);
  }

  void drop(Entity entity) {
    pending.remove(entity);
  }

  public List<Pending> pending() {
    return List.copyOf(pending.values());
  }

  /**
   * Lands what is due, and waits for the worker if it is late. What has left play meanwhile stays
   * whole.
   */
  void beginTick() {
    spent = 0;
    for (Pending cut : pending()) {
      if (cut.dueTick <= world.tick()) {
        pending.remove(cut.entity);
        if (cut.entity.isInPlay()) {
          List<Entity> made = pieces.land(cut.entity, cut.result.join(), cut.stroke.partingSpeed);
          for (Stroke next : cut.waiting) {
            made = cutEach(made, next);
          }
        }
      }
    }
  }

  /**
   * A cut that had to wait was meant for the whole, so it goes through every piece. Returns all
   * that they are in now.
   */
  private List<Entity> cutEach(List<Entity> entities, Stroke stroke) {
    Set<Entity> before = new HashSet<>(world.entities());
    entities.forEach(entity -> begin(entity, stroke, false));
    entities.forEach(before::remove);
    return world.entities().stream().filter(entity -> !before.contains(entity)).toList();
  }

  private boolean begin(Entity entity, Stroke stroke, boolean isNew) {
    Piece piece = entity.shape().flatMap(Shape::piece).orElse(null);
    Pending earlier = pending.get(entity);
    if (piece == null
        || !entity.isInPlay()
        || !crosses(stroke.plane, entity.bounds())
        || (earlier != null && earlier.waiting.size() == MOST_WAITING)) {
      return false;
    }
    Cutting how = entity.settings(Cuttable.class).cutting();
    Supplier<Severance> work = () -> Severance.of(piece, stroke.plane, how);
    int cost = Math.max(LEAST_COST, piece.solid().mesh().triangleCount());
    Severance done = null;
    if (earlier != null) {
      earlier.waiting.add(stroke);
    } else if (spent + cost > LIGHT) {
      pending.put(
          entity,
          new Pending(
              entity, CompletableFuture.supplyAsync(work, WORKER), world.tick() + DELAY, stroke));
    } else {
      spent += cost;
      done = work.get();
      if (done.missed()) {
        return false;
      }
    }
    if (isNew) {
      entity.flash = new Flash(stroke.plane, world.tick());
      world.emit(new SimEvent.CutBegun(entity));
    }
    if (done != null) {
      pieces.land(entity, done, stroke.partingSpeed);
    }
    return true;
  }

  private static boolean crosses(Plane plane, Bounds box) {
    DoubleSummaryStatistics heights =
        box.corners().stream().mapToDouble(plane::height).summaryStatistics();
    return heights.getMin() < 0 && heights.getMax() > 0;
  }
}
