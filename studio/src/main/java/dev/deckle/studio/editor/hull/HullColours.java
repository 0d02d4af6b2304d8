package dev.deckle.studio.editor.hull;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.math.Vec3;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbers the hulls' colours, so that an edit recolours no hull that it did not touch. */
final class HullColours {
  /** The colour that a hull of some shape had. */
  record Worn(List<Vec3> points, int colour) {}

  private HullColours() {}

  /**
   * One for each hull, and no two alike. A reshaped hull takes over the colour that its old shape
   * gave up.
   */
  static List<Integer> after(List<Worn> before, List<Hull> hulls) {
    Map<List<Vec3>, Integer> worn =
        before.stream()
            .collect(Collectors.toMap(Worn::points, Worn::colour, (first, second) -> first));
    List<Optional<Integer>> kept =
        hulls.stream().map(hull -> Optional.ofNullable(worn.remove(hull.points()))).toList();
    Set<Integer> taken =
        kept.stream().flatMap(Optional::stream).collect(Collectors.toCollection(HashSet::new));
    Iterator<Integer> free =
        Stream.concat(before.stream().map(Worn::colour), IntStream.range(0, hulls.size()).boxed())
            .filter(taken::add)
            .toList()
            .iterator();
    return kept.stream().map(colour -> colour.orElseGet(free::next)).toList();
  }
}
