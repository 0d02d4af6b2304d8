package dev.deckle.shared.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SubdivisionTest {
  private static Section slab(double side) {
    return Shapes.box(Vec3.ZERO, new Vec3(side, 1, 0.7 * side)).sections().get(0);
  }

  private static Stream<Triangle> triangles(Section section) {
    return IntStream.range(0, section.triangleCount()).mapToObj(section::triangle);
  }

  private static double volume(Section section) {
    return triangles(section).mapToDouble(each -> each.a().dot(each.b().cross(each.c())) / 6).sum();
  }

  @Test
  void aLargeSlabKeepsItsShapeWithShortEdgesAndNoCracks() {
    Section divided = Subdivision.of(slab(100));
    Set<List<Vec3>> edges =
        triangles(divided)
            .flatMap(
                each ->
                    Stream.of(
                        List.of(each.a(), each.b()),
                        List.of(each.b(), each.c()),
                        List.of(each.c(), each.a())))
            .collect(Collectors.toSet());

    assertThat(volume(divided)).isCloseTo(7000, within(0.01));
    assertThat(edges)
        .allMatch(
            edge ->
                edge.get(0).distance(edge.get(1)) <= Subdivision.LONGEST
                    && edges.contains(List.of(edge.get(1), edge.get(0))));
  }

  @Test
  void aSmallOneIsLeftAloneAndAVastOneStaysCheap() {
    Section small = slab(5);

    assertThat(Subdivision.of(small)).isSameAs(small);
    assertThat(Subdivision.of(slab(100_000)).triangleCount()).isLessThan(100_000);
  }
}
