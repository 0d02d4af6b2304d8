package dev.deckle.shared.geometry.cut;

import static dev.deckle.shared.geometry.cut.Forms.CUBE;
import static dev.deckle.shared.geometry.cut.Forms.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolidTest {
  private static final Surface CAP = Surface.cap(Colour.WHITE);

  private static Plane across(Vec3 axis, double at) {
    return new Plane(axis.times(at), axis);
  }

  private static Solid.Halves cut(Mesh mesh, Plane plane) {
    return Solid.of(mesh).cut(plane, CAP);
  }

  private static Mesh capOf(Solid piece) {
    return new Mesh(
        piece.mesh().sections().stream().filter(section -> section.surface().equals(CAP)).toList());
  }

  private static double volume(Solid piece) {
    return Measures.of(piece.mesh()).volume();
  }

  private static void assertVolumes(List<Solid> pieces, double... volumes) {
    assertThat(pieces.stream().mapToDouble(SolidTest::volume).sorted().toArray())
        .containsExactly(volumes, within(1e-4));
  }

  /** Every other plane is one that a designer would snap to: through corners, or along faces. */
  @ParameterizedTest
  @MethodSource("seeds")
  void randomShapesCutTwentyTimesOverStayClosedAndKeepTheirVolume(int seed) {
    Random random = new Random(seed);
    Mesh shape = Forms.random(random);
    double size = shape.bounds().diagonal();
    List<Solid> pieces = new ArrayList<>(List.of(Solid.of(shape)));
    for (int cuts = 0; cuts < 20; ) {
      Solid whole =
          pieces.stream().max(Comparator.comparingDouble(SolidTest::volume)).orElseThrow();
      List<Vec3> points = whole.points();
      Supplier<Vec3> corner = () -> points.get(random.nextInt(points.size()));
      Vec3 first = corner.get();
      Plane plane =
          switch (random.nextInt(6)) {
            case 0 -> new Plane(first, Vec3.ZERO.withAxis(random.nextInt(3), 1));
            case 1 -> new Plane(first, new Triangle(first, corner.get(), corner.get()).normal());
            case 2 -> new Plane(first, Forms.direction(random));
            default ->
                new Plane(
                    first.towards(corner.get(), random.nextDouble(0.3)), Forms.direction(random));
          };
      Solid.Halves halves = whole.cut(plane, CAP);
      if (halves.missed()) {
        continue;
      }
      cuts++;
      for (Solid piece : halves.pieces()) {
        int side = halves.below().contains(piece) ? -1 : 1;
        assertThat(Measures.of(piece.mesh()).openEdges())
            .as("open edges after cut %d", cuts)
            .isZero();
        assertThat(
                piece.points().stream()
                    .mapToDouble(point -> -side * plane.height(point))
                    .max()
                    .orElseThrow())
            .isLessThan(1e-5 * size);
        assertThat(piece.mesh().sections().size()).isLessThanOrEqualTo(shape.sections().size() + 1);
      }
      // In a surface of their own, this cut's caps can be told from earlier ones.
      Solid.Halves marked = whole.cut(plane, Surface.cap(new Colour(0)));
      for (Solid piece : marked.pieces()) {
        int side = marked.below().contains(piece) ? -1 : 1;
        double facingInwards =
            new Mesh(
                    piece.mesh().sections().stream()
                        .filter(section -> section.surface().colour().equals(new Colour(0)))
                        .toList())
                .triangles()
                .mapToDouble(
                    face -> Math.max(0, face.area() * face.normal().dot(plane.normal()) * side))
                .sum();
        assertThat(facingInwards)
            .as("cap area that faces inwards after cut %d", cuts)
            .isLessThan(1e-5 * size * size);
      }
      pieces.remove(whole);
      pieces.addAll(halves.pieces());
    }
    assertThat(pieces.stream().mapToDouble(SolidTest::volume).sum())
        .isCloseTo(Measures.of(shape).volume(), withinPercentage(0.01));
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aHeapOfLooseAndFlatTrianglesKeepsItsArea(int seed) {
    Random random = new Random(seed);
    Supplier<Vec3> corner = () -> new Vec3(random.nextInt(3), random.nextInt(3), random.nextInt(3));
    Mesh heap =
        Forms.of(
            Stream.generate(() -> new Triangle(corner.get(), corner.get(), corner.get()))
                .limit(1 + random.nextInt(80)));
    List<Solid> pieces = List.of(Solid.of(heap));
    for (int cut = 0; cut < 4; cut++) {
      Plane plane = new Plane(corner.get().times(0.5), corner.get().minus(Vec3.ONE));
      pieces = pieces.stream().flatMap(piece -> piece.cut(plane, CAP).pieces().stream()).toList();
    }
    assertThat(
            pieces.stream()
                .mapToDouble(
                    piece -> Measures.of(piece.mesh()).area() - Measures.of(capOf(piece)).area())
                .sum())
        .isCloseTo(Measures.of(heap).area(), within(1e-3));
  }

  @Test
  void ringsInsideRingsGetRingsForCaps() {
    Mesh cap =
        capOf(
            cut(
                    Shapes.joined(Shapes.tube(0.8, 1, 1), Shapes.tube(0.3, 0.5, 1)),
                    across(Vec3.UP, 0.7))
                .below()
                .get(0));
    assertThat(Measures.of(cap).area())
        .isCloseTo(8 * Math.sin(Math.PI / 8) * (1 - 0.64 + 0.25 - 0.09), withinPercentage(0.01));
    assertThat(cap.triangles()).allMatch(face -> face.normal().y() > 0.999);
  }

  @Test
  void pointsInLineOnTheRimAreKeptInTheCapWithNoSlivers() {
    Mesh cap = capOf(cut(CUBE, across(Vec3.UP, 0.25)).below().get(0));
    assertThat(cap.points()).hasSize(8);
    assertThat(cap.triangles()).hasSize(6).allMatch(face -> face.area() > 0.01);
  }

  @Test
  void aCapsUvsAreInMetres() {
    Section cap =
        capOf(cut(box(0, 0, 0, 1, 2, 3), across(Vec3.RIGHT, 0.5)).below().get(0)).sections().get(0);
    float[] uvs = cap.attribute(Section.UV, 2);
    for (int vertex = 1; vertex < cap.vertexCount(); vertex++) {
      assertThat(Math.hypot(uvs[2 * vertex] - uvs[0], uvs[2 * vertex + 1] - uvs[1]))
          .isCloseTo(cap.position(vertex).distance(cap.position(0)), within(1e-5));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.5})
  void eachArmOfAUIsAPiece(double height) {
    Solid.Halves halves = cut(Forms.U, across(Vec3.UP, height));
    assertVolumes(halves.above(), 2 - height, 2 - height);
    assertVolumes(halves.below(), 1 + 2 * height);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1, 5})
  void aPlaneThatOnlyTouchesOrMissesGivesTheSolidBack(double x) {
    Solid cube = Solid.of(CUBE);
    assertThat(cube.cut(across(Vec3.RIGHT, x), CAP).pieces()).containsExactly(cube);
  }

  @Test
  void aSecondCutAlongTheFirstMisses() {
    Plane plane = new Plane(Vec3.ONE.times(1000.5), new Vec3(1, 2, 3));
    assertThat(cut(box(1000, 1000, 1000, 1001, 1001, 1001), plane).pieces())
        .hasSize(2)
        .allMatch(piece -> piece.cut(plane, CAP).missed());
  }

  @Test
  void shellsThatOverlapOrTouchAreOnePieceUntilWhatJoinsThemIsCutAway() {
    Mesh ladder =
        Shapes.joined(box(0, 0, 0, 1, 4, 1), box(3, 0, 0, 4, 4, 1), box(0.5, 1, 0.25, 3, 2, 0.75));
    Solid.Halves halves = cut(ladder, across(Vec3.UP, 3));
    assertVolumes(halves.above(), 1, 1);
    assertVolumes(halves.below(), 7.25);
    assertVolumes(halves.below().get(0).cut(across(Vec3.UP, 0.5), CAP).pieces(), 0.5, 0.5, 6.25);
  }

  @Test
  void theBuriedEndOfABranchStaysInItsTrunk() {
    Mesh tree = Shapes.joined(box(0, 0, 0, 2, 4, 2), box(0.5, 2, 0.5, 5, 3, 1.5));
    assertVolumes(cut(tree, across(Vec3.RIGHT, 1)).pieces(), 8.5, 12);
  }

  @Test
  void aCavityAndALooseLeafGoWithTheirNeighbours() {
    Mesh cavity = Forms.insideOut(box(0.25, 1.6, 0.25, 0.75, 1.8, 0.75));
    Mesh leaves = Shapes.joined(box(1.7, 1.7, 0, 1.9, 1.9, 1), box(1.3, 1.7, 0, 1.65, 1.9, 1));
    assertVolumes(
        cut(Shapes.joined(Forms.U, cavity, leaves), across(Vec3.UP, 1.5)).above(), 0.45, 0.61);
  }

  @Test
  void aSectionOnOneSideIsPassedOnAsItIs() {
    Mesh knob = box(0.9, 0.4, 0.4, 1.2, 0.6, 0.6);
    assertThat(
            cut(Shapes.joined(CUBE, knob), across(Vec3.RIGHT, 0.5))
                .above()
                .get(0)
                .mesh()
                .sections())
        .hasSize(3)
        .contains(knob.sections().get(0));
  }

  @Test
  void doubledFacesAndInsideOutModelsCut() {
    assertVolumes(cut(Shapes.joined(CUBE, CUBE), across(Vec3.UP, 0.25)).pieces(), 0.5, 1.5);
    assertVolumes(cut(Forms.insideOut(Forms.U), across(Vec3.UP, 1)).pieces(), -3, -1, -1);
    Mesh oneFaceTwice =
        Forms.of(
            Stream.concat(
                CUBE.triangles(),
                CUBE.triangles().filter(face -> face.normal().x() > 0.5).limit(1)));
    assertThat(Measures.of(capOf(cut(oneFaceTwice, across(Vec3.UP, 0.4)).below().get(0))).area())
        .isCloseTo(1, within(1e-5));
  }

  @Test
  void aPostWithNoBottomIsCappedAndADomeIsNot() {
    Mesh post =
        Forms.of(box(0, 0, 0, 1, 4, 1).triangles().filter(face -> face.normal().y() > -0.5));
    assertThat(Measures.of(capOf(cut(post, across(Vec3.RIGHT, 0.5)).below().get(0))).area())
        .isCloseTo(4, within(1e-5));
    Mesh dome =
        Forms.of(
            Shapes.lathe(12, 0, 0, 1, 0, 0.7, 0.7, 0, 1)
                .triangles()
                .filter(face -> face.normal().y() > -0.5));
    assertThat(cut(dome, across(Vec3.UP, 0.5)).pieces())
        .hasSize(2)
        .allMatch(piece -> capOf(piece).triangleCount() == 0);
  }

  @Test
  void anOpenSheetGetsNoCapAndItsNormalsUvsAndColoursAreBlended() {
    float[] vertices = {
      0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1,
      2, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1,
      0, 2, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1
    };
    Solid tip =
        cut(
                new Mesh(List.of(new Section(Shapes.PAINT, vertices, new int[] {0, 1, 2}))),
                across(Vec3.RIGHT, 1))
            .above()
            .get(0);
    assertThat(tip.mesh().sections()).hasSize(1);
    float half = (float) Math.sqrt(0.5);
    assertThat(tip.mesh().sections().get(0).vertices())
        .containsSequence(1, 1, 0, half, 0, half, 0.5f, 0.5f, 0.5f, 0.5f, 0, 1);
    assertThat(tip.bulk(0.1)).isCloseTo(0.05, within(1e-9));
  }

  @Test
  void repeatedVerticesAreJoinedAndTheTrianglesStayTheSame() {
    Section loose = Forms.CUBE.sections().get(0);
    Section joined = loose.withoutRepeats();
    assertThat(joined.vertexCount()).isEqualTo(24);
    assertThat(new Mesh(List.of(joined)).triangles())
        .containsExactlyElementsOf(Forms.CUBE.triangles().toList());
  }
}
