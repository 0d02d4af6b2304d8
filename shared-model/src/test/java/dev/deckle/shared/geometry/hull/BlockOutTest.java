package dev.deckle.shared.geometry.hull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BlockOutTest {
  static Stream<Arguments> shapes() {
    List<Vec3> ell =
        List.of(
            Vec3.ZERO,
            new Vec3(1, 0, 0),
            new Vec3(2, 0, 0),
            new Vec3(2, 0, 1),
            new Vec3(1, 0, 1),
            new Vec3(1, 0, 2),
            new Vec3(0, 0, 2));
    return Stream.of(
        Arguments.of(BlockOut.box(), 1),
        Arguments.of(BlockOut.ramp(), 1),
        Arguments.of(BlockOut.stairs(), 0.9),
        Arguments.of(BlockOut.cylinder(), Math.PI / 4),
        Arguments.of(BlockOut.sphere(), Math.PI / 6),
        Arguments.of(BlockOut.prism(ell, Vec3.UP), 3),
        Arguments.of(BlockOut.prism(ell, Vec3.UP.negated()), 3));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void eachIsClosedMatchesItsHullsAndCanBeCut(BlockOut shape, double volume) {
    Mesh mesh = GlbReader.read("shape", GlbWriter.write(shape.mesh()));
    Measures measures = Measures.of(mesh);
    assertThat(measures.closed()).isTrue();
    assertThat(measures.volume()).isCloseTo(volume, withinPercentage(3));
    assertThat(
            shape.hulls().stream()
                .mapToDouble(hull -> Convex.wrapping(hull.points()).volume())
                .sum())
        .isCloseTo(measures.volume(), withinPercentage(0.01));
    assertThat(
            Solid.of(mesh)
                .cut(new Plane(mesh.bounds().centre(), new Vec3(1, 0.3, 0.2)), Shapes.PAINT)
                .pieces())
        .hasSizeGreaterThan(1)
        .allMatch(piece -> Measures.of(piece.mesh()).closed());
  }
}
