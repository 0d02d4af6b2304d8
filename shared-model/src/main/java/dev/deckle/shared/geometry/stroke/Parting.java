package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Shares an object's strokes out among the pieces of a cut.
 *
 * @param crumbs boxes round the pieces that vanish, whose paint goes with them
 */
public record Parting(Plane plane, List<Heir> heirs, List<Bounds> crumbs) {
  /** A piece, on the side of the plane that is 1 above it and -1 below. */
  public record Heir(Patches surface, Bounds bounds, int side) {}

  private static final int NOBODY = -1;
  private static final double IN_PLANE = 1e-6;

  /** What each heir gets, in the order in which it was drawn. */
  public List<List<Stroke>> share(List<Stroke> strokes) {
    List<List<Stroke>> shares =
        Stream.<List<Stroke>>generate(ArrayList::new).limit(heirs.size()).toList();
    for (Stroke stroke : strokes) {
      Bounds box = stroke.ribbon().bounds().grown(Stencil.NEAR);
      int side = sideOf(box.centre());
      int heir =
          box.corners().stream().allMatch(corner -> sideOf(corner) == side)
              ? onlyHeir(box, side)
              : NOBODY;
      if (heir == NOBODY) {
        divide(stroke, shares);
      } else {
        shares.get(heir).add(stroke);
      }
    }
    return shares;
  }

  private void divide(Stroke stroke, List<List<Stroke>> shares) {
    Map<Integer, Ribbon.Builder> ribbons = new HashMap<>();
    stroke
        .ribbon()
        .daubs()
        .forEach(
            daub -> {
              for (Daub part : halves(daub)) {
                if (part.span().length() > 0) {
                  // Paint that lies in the plane belongs to what is behind it.
                  Vec3 middle = part.middle();
                  int heir =
                      heirOf(middle, sideOf(middle.minus(part.span().unit().times(2 * IN_PLANE))));
                  ribbons.computeIfAbsent(heir, any -> new Ribbon.Builder()).add(part);
                }
              }
            });
    Map<Integer, List<List<Vec3>>> lines = new HashMap<>();
    for (List<Vec3> line : stroke.lines()) {
      divide(line, lines);
    }
    ribbons.remove(NOBODY);
    ribbons.forEach(
        (heir, ribbon) ->
            shares
                .get(heir)
                .add(
                    new Stroke(
                        stroke.colour(),
                        stroke.width(),
                        lines.getOrDefault(heir, List.of()),
                        ribbon.build())));
  }

  private List<Daub> halves(Daub daub) {
    return daub.corners().stream()
            .allMatch(corner -> Math.abs(plane.height(corner.point())) <= IN_PLANE)
        ? List.of(daub)
        : List.of(daub.below(plane), daub.below(plane.flipped()));
  }

  /** A line keeps to one piece until it passes through the plane. */
  private void divide(List<Vec3> line, Map<Integer, List<List<Vec3>>> lines) {
    List<Vec3> run = new ArrayList<>();
    for (int i = 0; i < line.size(); i++) {
      Vec3 point = line.get(i);
      run.add(point);
      boolean last = i == line.size() - 1;
      if (last || sideOf(point) != sideOf(line.get(i + 1))) {
        lines.computeIfAbsent(heirOf(point, sideOf(point)), any -> new ArrayList<>()).add(run);
        if (!last) {
          double height = plane.height(point);
          Vec3 parted =
              point.towards(line.get(i + 1), height / (height - plane.height(line.get(i + 1))));
          run.add(parted);
          run = new ArrayList<>(List.of(parted));
        }
      }
    }
  }

  private int sideOf(Vec3 point) {
    return plane.height(point) > 0 ? 1 : -1;
  }

  private int heirOf(Vec3 point, int side) {
    int nearest = onlyHeir(new Bounds(point, point).grown(Stencil.NEAR), side);
    if (nearest != NOBODY) {
      return nearest;
    }
    double least = Stencil.NEAR;
    for (int i = 0; i < heirs.size(); i++) {
      double distance =
          heirs.get(i).side == side ? heirs.get(i).surface.distance(point, least) : least;
      if (distance < least) {
        nearest = i;
        least = distance;
      }
    }
    return nearest;
  }

  /** Boxes settle nearly every case, and cost far less than measuring. */
  private int onlyHeir(Bounds box, int side) {
    int found = NOBODY;
    for (int i = 0; i < heirs.size(); i++) {
      if (heirs.get(i).side == side && heirs.get(i).bounds.meets(box)) {
        if (found != NOBODY) {
          return NOBODY;
        }
        found = i;
      }
    }
    return crumbs.stream().anyMatch(box::meets) ? NOBODY : found;
  }
}
