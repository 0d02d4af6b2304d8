package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Splits a model into more parts than it may keep, merges them back, and moves the seams between
 * them. The result does not depend on the number of cores.
 */
public final class Decomposition {
  /** The mesh has nothing that this method can work on. */
  public static final class Defeated extends RuntimeException {
    private static final long serialVersionUID = 1;

    Defeated(String reason) {
      super(reason);
    }
  }

  /** How many times the budget it splits into. */
  private static final double SURPLUS = 1.25;

  /** How often the seams are moved, and some hulls are traded for others. */
  private static final int ROUNDS = 2;

  private final Brief brief;
  private final int budget;
  private final Stock stock;
  private final Rooms rooms;
  private final Splitting splitting;
  private final Merging merging;
  private final Runnable checkpoint;
  private final Map<Chunk, Boolean> settled = new WeakHashMap<>();
  private final Set<List<Chunk>> reparted = new HashSet<>();
  private List<Chunk> parts = new ArrayList<>();

  private Decomposition(Mesh mesh, Brief brief, BooleanSupplier cancelled) {
    this.brief = brief;
    budget = brief.budget() - brief.locked().size();
    checkpoint =
        () -> {
          if (cancelled.getAsBoolean()) {
            throw new CancellationException();
          }
        };
    stock = new Stock(mesh, brief.sheetThickness(), brief.clearances());
    rooms = new Rooms(brief.clearances(), stock);
    splitting = new Splitting(rooms, stock.volume, checkpoint);
    merging = new Merging(rooms);
  }

  /**
   * The hulls that are needed beside the locked ones, the largest first.
   *
   * @param progress told shares from 0 to 1, on the calling thread
   * @param cancelled asked often, from any thread; a yes ends in a {@link CancellationException}
   * @throws Defeated where another method should take over
   */
  public static List<Convex> of(
      Mesh mesh, Brief brief, DoubleConsumer progress, BooleanSupplier cancelled) {
    if (brief.budget() <= brief.locked().size()) {
      return List.of();
    }
    if (!(mesh.bounds().diagonal() > 0 && Double.isFinite(mesh.bounds().diagonal()))) {
      throw new Defeated("the model has no size");
    }
    return new Decomposition(mesh, brief, cancelled).run(progress);
  }

  private List<Convex> run(DoubleConsumer progress) {
    start();
    int most = budget == 1 ? 1 : (int) (SURPLUS * budget) + 4;
    split(most, share -> progress.accept(0.5 * share));
    merge();
    for (int round = 0; round < ROUNDS; round++) {
      repart();
      progress.accept(0.5 + 0.45 * (round + 1) / ROUNDS);
      List<Chunk> before = List.copyOf(parts);
      split(budget == 1 ? 1 : budget + 1 + budget / 6, share -> {});
      merge();
      if (parts.size() == before.size() && Chunk.cost(parts) > Chunk.cost(before)) {
        parts = new ArrayList<>(before);
      }
    }
    List<Convex> hulls =
        parts.stream()
            .sorted(Comparator.comparingDouble(part -> -part.hullVolume))
            .toList()
            .parallelStream()
            .map(part -> Finishing.hull(part, brief, stock.origin, rooms))
            .toList();
    progress.accept(1);
    return hulls;
  }

  private void start() {
    List<Wireframe> frames = stock.frames();
    if (frames.isEmpty()) {
      throw new Defeated("the model has no surface");
    }
    int most = 2 * budget;
    frames = frames.size() > most ? List.of(Wireframe.joined(frames)) : frames;
    int each = Math.max(1, most / frames.size());
    for (Convex hull : brief.locked()) {
      frames =
          frames.stream()
              .flatMap(
                  frame -> Carving.outside(frame, hull, stock.origin, brief.tolerance()).stream())
              .toList();
    }
    frames.stream()
        .flatMap(frame -> frame.apart(each).stream())
        .forEach(frame -> parts.add(new Chunk(frame, 0, rooms)));
  }

  private void split(int most, DoubleConsumer progress) {
    while (parts.size() < most) {
      Chunk worst =
          parts.stream()
              .sorted(Comparator.comparingDouble(part -> -part.waste))
              .filter(part -> !isSettled(part))
              .findFirst()
              .orElse(null);
      if (worst == null) {
        return;
      }
      List<Chunk> pieces =
          splitting.split(worst, Math.max(2, Math.min(8, (most - parts.size()) / 2)));
      if (pieces.isEmpty()) {
        settled.put(worst, true);
      } else {
        parts.remove(worst);
        parts.addAll(pieces);
      }
      progress.accept(Math.min(1, (double) parts.size() / most));
    }
  }

  /** Down to the budget, and on while the tolerance allows. */
  private void merge() {
    Set<Merging.Pair> refused = new HashSet<>();
    boolean merged = true;
    while (merged) {
      checkpoint.run();
      merged = false;
      for (Merging.Pair pair : merging.pairs(parts)) {
        if (parts.size() > budget
            || (pair.loss() <= brief.tolerance() * pair.area() && refused.add(pair))) {
          Chunk both = merging.joined(pair);
          if (parts.size() > budget
              || pair.loss() <= both.frame.tolerance * pair.area()
              || isSettled(both)) {
            parts.removeAll(List.of(pair.one(), pair.other()));
            parts.add(both);
            merged = true;
            break;
          }
        }
      }
    }
  }

  /** Cuts pairs of neighbours afresh, the most wasteful first. */
  private void repart() {
    Set<Chunk> taken = new HashSet<>();
    List<Merging.Pair> chosen =
        merging.pairs(parts).stream()
            .filter(
                pair ->
                    pair.one().box.meets(pair.other().box)
                        && !(isSettled(pair.one()) && isSettled(pair.other())))
            .sorted(
                Comparator.comparingDouble(
                    pair -> pair.loss() / (pair.one().waste + pair.other().waste)))
            .filter(
                pair ->
                    !taken.contains(pair.one())
                        && !taken.contains(pair.other())
                        && reparted.add(List.of(pair.one(), pair.other()))
                        && taken.addAll(List.of(pair.one(), pair.other())))
            .toList();
    List<List<Chunk>> results =
        chosen.parallelStream().map(pair -> splitting.reparted(pair.one(), pair.other())).toList();
    for (int i = 0; i < chosen.size(); i++) {
      List<Chunk> old = List.of(chosen.get(i).one(), chosen.get(i).other());
      if (!results.get(i).isEmpty()
          && Chunk.cost(results.get(i))
              < Chunk.cost(old) - 0.01 * (old.get(0).waste + old.get(1).waste)) {
        parts.removeAll(old);
        parts.addAll(results.get(i));
      }
    }
  }

  /**
   * Whether its hull is within the tolerance. The waste's mean thickness rules most out, with no
   * measuring.
   */
  private boolean isSettled(Chunk part) {
    return settled.computeIfAbsent(
        part,
        each ->
            part.cost == part.hullVolume
                && part.waste <= brief.tolerance() * part.hullArea
                && (Math.abs(part.hullVolume - part.frame.volume())
                        <= part.frame.tolerance * part.hullArea
                    || Tightness.samples(new Wrap(part.corners, 0).triangles())
                        .allMatch(
                            point -> stock.gap(point, brief.tolerance()) <= brief.tolerance())));
  }
}
