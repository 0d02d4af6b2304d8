package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.math.Plane;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the plane that best splits a part. Any thread may use it. */
final class Splitting {
  /**
   * How hard to look: at how many reflex edges, at how many places along each axis, and in how many
   * rounds of nudging.
   */
  private record Effort(int edges, int places, int nudges) {}

  private static final Effort THOROUGH = new Effort(12, 3, 3);
  private static final Effort QUICK = new Effort(6, 1, 0);
  private static final Effort SEAM = new Effort(6, 1, 3);
  private static final Effort AHEAD = new Effort(4, 1, 0);

  /** Waste under this share of the model's volume is not worth a thorough search. */
  private static final double TRIFLE = 0.004;

  /** A cut that removes less than this share of the waste is not trusted without looking ahead. */
  private static final double CONVINCING = 0.3;

  /** How many planes are followed a step further. */
  private static final int BEAM = 4;

  /**
   * Beside the volume saved, a cut scores for sharing the waste out, and for opening up reflex
   * edges.
   */
  private static final double BALANCE = 0.15;

  private static final double OPENING = 0.35;

  /** A hull of up to this many corners is always worked out exactly. */
  private static final int FEW_CORNERS = 48;

  private record Trial(Plane plane, List<Chunk> parts, double score) {}

  private final Rooms rooms;
  private final double trifle;
  private final Runnable checkpoint;

  /** {@code checkpoint} is run often, and throws to cancel. */
  Splitting(Rooms rooms, double modelVolume, Runnable checkpoint) {
    trifle = TRIFLE * modelVolume;
    this.rooms = rooms;
    this.checkpoint = checkpoint;
  }

  /**
   * Its parts after the best cut, with at most {@code most} on each side; none where no plane cuts
   * it.
   */
  List<Chunk> split(Chunk exact, int most) {
    double slack = slack(exact);
    Chunk part = slack == 0 ? exact : new Chunk(exact.frame, slack, rooms);
    Effort effort = exact.waste < trifle ? QUICK : THOROUGH;
    List<Trial> trials = ranked(part, Planes.of(part, effort.edges, effort.places), most, slack);
    if (trials.isEmpty()) {
      return List.of();
    }
    Trial best = trials.get(0);
    boolean convincing = part.cost - Chunk.cost(best.parts) >= CONVINCING * part.waste;
    return exactly(
        convincing || effort.equals(QUICK)
            ? nudged(part, best, effort, most, slack)
            : lookingAhead(part, trials, most, slack));
  }

  /** Two neighbours, parted afresh; none where no plane does. */
  List<Chunk> reparted(Chunk one, Chunk other) {
    if (one.waste + other.waste < trifle) {
      return List.of();
    }
    double slack = (slack(one) + slack(other)) / 2;
    Chunk both = new Chunk(Wireframe.joined(List.of(one.frame, other.frame)), slack, rooms);
    List<Plane> planes = new ArrayList<>(Planes.between(one, other));
    planes.addAll(Planes.of(both, SEAM.edges, SEAM.places));
    List<Trial> trials = ranked(both, planes, 1, slack);
    return trials.isEmpty() ? List.of() : exactly(nudged(both, trials.get(0), SEAM, 1, slack));
  }

  private List<Chunk> exactly(Trial trial) {
    return trial.parts.stream().map(part -> new Chunk(part.frame, 0, rooms)).toList();
  }

  /** A round hull is only followed to within the mean thickness of the waste. */
  private static double slack(Chunk part) {
    return part.corners.length <= 3 * FEW_CORNERS || part.hullArea == 0
        ? 0
        : Math.max(0, part.hullVolume - part.frame.volume())
            / part.hullArea
            * Math.min(1, part.corners.length / (15.0 * FEW_CORNERS));
  }

  /**
   * No one cut takes anything from the hull of a ring or a cup, so the best few of different
   * directions are judged by the cuts that could follow.
   */
  private Trial lookingAhead(Chunk part, List<Trial> trials, int most, double slack) {
    List<Trial> beam = new ArrayList<>();
    for (Trial trial : trials) {
      if (beam.size() < BEAM
          && beam.stream()
              .allMatch(known -> Math.abs(known.plane.normal().dot(trial.plane.normal())) < 0.9)) {
        beam.add(trial);
      }
    }
    return beam.parallelStream()
        .map(
            trial -> {
              Chunk worst =
                  trial.parts.stream()
                      .max(Comparator.comparingDouble(each -> each.waste))
                      .orElseThrow();
              List<Chunk> after = new ArrayList<>(trial.parts);
              ranked(worst, Planes.of(worst, AHEAD.edges, AHEAD.places), most, slack).stream()
                  .findFirst()
                  .ifPresent(
                      next -> {
                        after.remove(worst);
                        after.addAll(next.parts);
                      });
              return new Trial(trial.plane, trial.parts, score(part, after));
            })
        .max(Comparator.comparingDouble(Trial::score))
        .orElseThrow();
  }

  private Trial nudged(Chunk part, Trial start, Effort effort, int most, double slack) {
    Trial best = start;
    double share = 0.08;
    for (int round = 0; round < effort.nudges; round++) {
      List<Trial> near = ranked(part, Planes.round(best.plane, part, share), most, slack);
      // A plane through an edge is exact, and is not given up for what may be rounding.
      if (!near.isEmpty() && near.get(0).score > best.score + 0.002 * part.waste) {
        best = near.get(0);
      } else {
        share /= 2.5;
      }
    }
    return best;
  }

  private List<Trial> ranked(Chunk part, List<Plane> planes, int most, double slack) {
    List<Trial> trials =
        new ArrayList<>(
            planes.parallelStream().map(plane -> tried(part, plane, most, slack)).toList());
    trials.removeIf(trial -> trial.parts.isEmpty());
    trials.sort(Comparator.comparingDouble(Trial::score).reversed());
    return trials;
  }

  private Trial tried(Chunk part, Plane plane, int most, double slack) {
    checkpoint.run();
    Wireframe below = part.frame.below(plane);
    Wireframe above = part.frame.below(plane.flipped());
    List<Chunk> parts = new ArrayList<>();
    if (below != null && above != null) {
      for (Wireframe side : List.of(below, above)) {
        for (Wireframe frame : most == 1 ? List.of(side) : side.apart(most)) {
          parts.add(new Chunk(frame, slack, rooms));
        }
      }
    }
    return new Trial(plane, parts, score(part, parts));
  }

  /**
   * What is saved for the hulls that it takes, and a little for sharing out the waste that is left.
   */
  private static double score(Chunk whole, List<Chunk> parts) {
    double worst = 0;
    double creases = 0;
    for (Chunk part : parts) {
      worst = Math.max(worst, part.waste);
      creases += part.creases;
    }
    double opened = whole.creases > creases ? 1 - creases / whole.creases : 0;
    return (whole.cost
            - Chunk.cost(parts)
            + BALANCE * (whole.waste - worst)
            + OPENING * opened * whole.waste)
        / Math.sqrt(Math.max(1, parts.size() - 1));
  }
}
