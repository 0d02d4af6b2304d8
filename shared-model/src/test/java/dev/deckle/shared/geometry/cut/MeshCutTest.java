package dev.deckle.shared.geometry.cut;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshCutTest {
  private static final Surface CAP = Surface.plain("cap", Colour.WHITE);
  private static final Mesh CUBE = Shapes.box(Vec3.ZERO, Vec3.ONE);

  static Stream<Mesh> shapes() {
    return Stream.of(
        CUBE,
        Shapes.tube(0.4, 0.5, 2),
        Shapes.joined(Shapes.tube(0.8, 1, 1), Shapes.tube(0.3, 0.5, 1)),
        Shapes.lathe(12, 0, 0, 1, 0, 1, 1, 0.8, 1, 0.8, 0.2, 0, 0.2),
        Shapes.joined(CUBE, Shapes.box(new Vec3(0.5, 0.3, 0.3), new Vec3(2, 0.6, 0.6))),
        CUBE.transformed(Affine.scaling(new Vec3(-1, 3, 0.2))));
  }

  private static Mesh capOf(Mesh mesh) {
    return new Mesh(
        mesh.sections().stream().filter(section -> section.surface().equals(CAP)).toList());
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void repeatedRandomCutsKeepPiecesClosedAndTheVolumeWhole(Mesh shape) {
    Random random = new Random(7);
    for (int run = 0; run < 25; run++) {
      Mesh piece = shape;
      for (int cut = 0; cut < 5; cut++) {
        Plane plane =
            new Plane(
                piece.bounds().centre(),
                new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
        MeshCut.Halves halves = MeshCut.cut(piece, plane, CAP);
        Measures below = Measures.of(halves.below());
        Measures above = Measures.of(halves.above());
        assertThat(below.closed() && above.closed()).isTrue();
        assertThat(below.volume() + above.volume())
            .isCloseTo(Measures.of(piece).volume(), withinPercentage(0.01));
        assertThat(halves.below().points()).allMatch(point -> plane.height(point) < 1e-5);
        assertThat(halves.above().sections().size()).isLessThanOrEqualTo(2);
        piece = below.volume() > above.volume() ? halves.below() : halves.above();
      }
    }
  }

  @Test
  void aTubesCapIsARingThatFacesOutwardsWithNoSlivers() {
    Mesh cap =
        capOf(
            MeshCut.cut(Shapes.tube(0.4, 0.5, 2), new Plane(new Vec3(0, 0.7, 0), Vec3.UP), CAP)
                .below());
    assertThat(Measures.of(cap).area())
        .isCloseTo(8 * Math.sin(Math.PI / 8) * (0.25 - 0.16), withinPercentage(0.01));
    assertThat(cap.triangles().filter(face -> face.area() > 1e-7))
        .allMatch(face -> face.normal().y() > 0.999);
  }

  @Test
  void pointsInLineOnTheRimAreKeptInTheCap() {
    Mesh cap = capOf(MeshCut.cut(CUBE, new Plane(new Vec3(0, 0.25, 0), Vec3.UP), CAP).below());
    assertThat(cap.points()).hasSize(8);
    assertThat(cap.triangles()).hasSize(6).allMatch(face -> face.area() > 0.01);
  }

  @Test
  void aPlaneThroughEdgesCutsCleanly() {
    MeshCut.Halves halves = MeshCut.cut(CUBE, new Plane(Vec3.ZERO, new Vec3(1, -1, 0)), CAP);
    assertThat(List.of(Measures.of(halves.below()), Measures.of(halves.above())))
        .allMatch(half -> half.closed() && Math.abs(half.volume() - 0.5) < 1e-6);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1, 5})
  void aPlaneThatOnlyTouchesOrMissesCutsNothing(double x) {
    assertThat(MeshCut.cut(CUBE, new Plane(new Vec3(x, 0, 0), Vec3.RIGHT), CAP).missed()).isTrue();
  }

  @Test
  void anOpenSheetGetsNoCapAndKeepsItsUvs() {
    SectionBuilder sheet = new SectionBuilder(Shapes.PAINT);
    sheet.triangle(
        sheet.vertex(Vec3.ZERO, Vec3.BACK, 0, 0),
        sheet.vertex(new Vec3(2, 0, 0), Vec3.BACK, 1, 0),
        sheet.vertex(new Vec3(0, 2, 0), Vec3.BACK, 0, 1));
    Mesh tip =
        MeshCut.cut(new Mesh(List.of(sheet.build())), new Plane(new Vec3(1, 0, 0), Vec3.RIGHT), CAP)
            .above();
    assertThat(tip.sections())
        .singleElement()
        .satisfies(
            section ->
                assertThat(section.attribute(Section.UV, 2))
                    .containsExactlyInAnyOrder(0.5f, 0, 1, 0, 0.5f, 0.5f));
  }

  @Test
  void aHullIsClippedByTheSamePlane() {
    Convex cube = Convex.wrapping(CUBE.points());
    Convex corner = cube.below(new Plane(Vec3.RIGHT, Vec3.ONE)).orElseThrow();
    assertThat(corner.volume()).isCloseTo(1.0 / 6, within(1e-9));
    assertThat(Convex.centroid(List.of(corner)).distance(Vec3.ONE.times(0.25))).isLessThan(1e-9);
    assertThat(cube.below(new Plane(Vec3.ZERO, Vec3.UP))).isEmpty();
    assertThat(Convex.wrapping(List.of(Vec3.ZERO, Vec3.RIGHT, Vec3.UP)).volume()).isPositive();
  }
}
