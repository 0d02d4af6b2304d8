package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An object, or a part that cuts have left of it, in the object's own space and at its final size.
 */
public record Piece(Solid solid, Hulls hulls, List<Vec3> anchors) {
  /** A shaving that is thinner than this share of a crumb vanishes, however wide it is. */
  private static final double SHAVING = 0.02;

  /** What becomes of a piece. */
  public enum Fate {
    STAYS,
    FALLS,
    VANISHES
  }

  /**
   * One piece that a cut has made.
   *
   * @param side -1 below the plane, and 1 above
   * @param share of the whole's mass. The shares of a cut add up to 1, with those of its crumbs.
   */
  public record Outcome(Piece piece, Fate fate, int side, double share) {}

  public Piece {

    anchors = List.copyOf(anchors);
  }

  /** A whole object. With an empty hull set it is wrapped. */
  public static Piece of(Solid solid, List<Convex> hullSet, List<Vec3> anchors) {
    return new Piece(
        solid,
        hullSet.isEmpty() ? Hulls.Film.round(solid, List.of()) : new Hulls.Given(hullSet),
        anchors);
  }

  /** One that collides with nothing, for when only the meshes and their fates are wanted. */
  public static Piece bodiless(Solid solid, List<Vec3> anchors) {
    return new Piece(solid, new Hulls.Given(List.of()), anchors);
  }

  /** The pieces, the heaviest first; none where the plane misses. */
  public List<Outcome> cut(Plane plane, Cutting how) {
    Solid.Halves halves = solid.cut(plane, how.cap());
    if (halves.missed()) {
      return List.of();
    }
    List<Solid> solids = halves.pieces();
    List<List<Vec3>> held = anchorsOf(halves, plane);
    List<Hulls> shapes = new ArrayList<>(hulls.among(halves.below(), setBack(plane, how)));
    shapes.addAll(hulls.among(halves.above(), setBack(plane.flipped(), how)));
    double[] bulks =
        solids.stream()
            .mapToDouble(each -> Math.max(Double.MIN_NORMAL, each.bulk(how.sheetThickness())))
            .toArray();
    double total = Arrays.stream(bulks).sum();
    return IntStream.range(0, solids.size())
        .mapToObj(
            i -> {
              Piece piece = new Piece(solids.get(i), shapes.get(i), held.get(i));
              return new Outcome(
                  piece,
                  piece.fate(plane, how),
                  i < halves.below().size() ? -1 : 1,
                  bulks[i] / total);
            })
        .sorted(Comparator.comparingDouble(Outcome::share).reversed())
        .toList();
  }

  private static Plane setBack(Plane plane, Cutting how) {
    return new Plane(plane.point().minus(plane.normal().times(how.kerf())), plane.normal());
  }

  private Fate fate(Plane plane, Cutting how) {
    Vec3 size = solid.mesh().bounds().size();
    return Math.max(size.x(), Math.max(size.y(), size.z())) < how.crumbSize()
            || !solid.standsOff(plane, SHAVING * how.crumbSize())
        ? Fate.VANISHES
        : anchors.isEmpty() ? Fate.FALLS : Fate.STAYS;
  }

  /**
   * From inside a piece its own surface is the nearest, so one measure serves for anchors in, on
   * and near them.
   */
  private List<List<Vec3>> anchorsOf(Solid.Halves halves, Plane plane) {
    List<Solid> solids = halves.pieces();
    List<List<Vec3>> held =
        Stream.<List<Vec3>>generate(ArrayList::new).limit(solids.size()).toList();
    Map<Solid, Patches> measures = new HashMap<>();
    // The two faces of a cut are equally near, and then the anchor's own side wins.
    double handicap = 1e-5 * solid.mesh().bounds().diagonal();
    for (Vec3 anchor : anchors) {
      double height = plane.height(anchor);
      IntPredicate across = i -> (i < halves.below().size()) == (height > 0);
      IntToDoubleFunction least =
          i ->
              across.test(i)
                  ? Math.max(Math.abs(height), solids.get(i).mesh().bounds().distance(anchor))
                      + handicap
                  : solids.get(i).mesh().bounds().distance(anchor);
      int nearest = 0;
      double best = Double.POSITIVE_INFINITY;
      for (int i :
          IntStream.range(0, solids.size())
              .boxed()
              .sorted(Comparator.comparingDouble(least::applyAsDouble))
              .toList()) {
        if (least.applyAsDouble(i) < best) {
          double distance =
              measures
                      .computeIfAbsent(solids.get(i), each -> new Patches(each.mesh()))
                      .distance(anchor, best)
                  + (across.test(i) ? handicap : 0);
          nearest = distance < best ? i : nearest;
          best = Math.min(best, distance);
        }
      }
      held.get(nearest).add(anchor);
    }
    return held;
  }
}
