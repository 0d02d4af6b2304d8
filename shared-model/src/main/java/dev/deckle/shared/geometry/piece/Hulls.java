package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a piece collides by, and how that is shared out by a cut. */
public sealed interface Hulls {
  /** The convex parts; none where it has no body. */
  List<Convex> parts();

  /** Those of each of some pieces that lie below a plane. */
  List<Hulls> among(List<Solid> pieces, Plane plane);

  /**
   * One hull round all of a piece, for a model with no hull set. It shrinks on to each new piece.
   */
  record Film(List<Convex> parts, List<Plane> setBacks) implements Hulls {
    /** It stays below each of some planes, unless that would leave nothing of it. */
    static Film round(Solid solid, List<Plane> planes) {
      Convex hull = Convex.wrapping(Extremes.of(solid.points()));
      List<Plane> binding = new ArrayList<>();
      for (Plane plane : planes) {
        if (hull.points().stream().anyMatch(point -> plane.height(point) > 0)) {
          binding.add(plane);
          hull = hull.below(plane).orElse(hull);
        }
      }
      // Clipping adds corners, and each one is paid for in every tick that the piece is awake.
      List<Vec3> corners = Extremes.of(hull.points());
      return new Film(
          List.of(corners.size() < hull.points().size() ? Convex.wrapping(corners) : hull),
          List.copyOf(binding));
    }

    @Override
    public List<Hulls> among(List<Solid> pieces, Plane plane) {
      List<Plane> planes = Stream.concat(setBacks.stream(), Stream.of(plane)).toList();
      return pieces.stream().<Hulls>map(piece -> round(piece, planes)).toList();
    }
  }

  /**
   * A hull set. Each hull is clipped, and one that then spans several pieces is rebuilt for each.
   */
  record Given(List<Convex> parts) implements Hulls {
    @Override
    public List<Hulls> among(List<Solid> pieces, Plane plane) {
      if (parts.isEmpty()) {
        return Collections.nCopies(pieces.size(), this);
      }
      List<List<Convex>> shares =
          Stream.<List<Convex>>generate(ArrayList::new).limit(pieces.size()).toList();
      Map<Solid, Patches> patches = new HashMap<>();
      for (Convex hull : parts.stream().flatMap(each -> each.below(plane).stream()).toList()) {
        Overlap overlap = new Overlap(hull);
        List<Integer> near =
            IntStream.range(0, pieces.size())
                .filter(i -> overlap.mayMeet(pieces.get(i)))
                .boxed()
                .toList();
        if (near.size() == 1) {
          shares.get(near.get(0)).add(hull);
          continue;
        }
        List<List<Vec3>> inside =
            near.stream()
                .map(
                    i ->
                        overlap.with(
                            patches.computeIfAbsent(
                                pieces.get(i), piece -> new Patches(piece.mesh()))))
                .toList();
        boolean spans = inside.stream().filter(points -> !points.isEmpty()).count() > 1;
        for (int i = 0; i < near.size(); i++) {
          if (!inside.get(i).isEmpty()) {
            shares.get(near.get(i)).add(spans ? Convex.wrapping(Extremes.of(inside.get(i))) : hull);
          }
        }
      }
      return IntStream.range(0, pieces.size())
          .<Hulls>mapToObj(
              i ->
                  shares.get(i).isEmpty()
                      ? Film.round(pieces.get(i), List.of(plane))
                      : new Given(List.copyOf(shares.get(i))))
          .toList();
    }
  }
}
