package dev.deckle.shared.geometry.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WetStrokeTest {
  private static final double TWO_MILLIMETRES = 0.002;
  private final Canvas cube = new Canvas(Forms.CUBE);

  @Test
  void aStrokePassesThroughTheEdgeOfACube() {
    Stroke stroke = cube.draw(new Vec3(0.5, 1.01, 0.5), new Vec3(1.01, 0.5, 0.5));
    assertThat(stroke.lines()).hasSize(1);
    assertThat(stroke.lines().get(0)).anyMatch(point -> point.distance(new Vec3(1, 1, 0.5)) < 1e-6);
    assertThat(cube.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
    assertThat(Canvas.area(stroke)).isCloseTo(Canvas.WIDTH + Math.PI * 0.02 * 0.02, within(0.001));
  }

  @Test
  void oneMoveMayCrossAWholeFace() {
    Stroke stroke = cube.draw(new Vec3(-0.01, 0.8, 0.4), new Vec3(1.01, 0.8, 0.6));
    assertThat(stroke.lines()).hasSize(1);
    assertThat(stroke.isWithin(0.001, new Vec3(0.5, 1, 0.5))).isTrue();
    assertThat(cube.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
  }

  @Test
  void aSlantedCrossingLeavesNoNotchAtTheEdge() {
    Stroke stroke = cube.draw(new Vec3(0.8, 1.01, 0.2), new Vec3(1.01, 0.8, 0.8));
    assertThat(Canvas.along(new Vec3(0.999, 1, 0.475), new Vec3(0.999, 1, 0.525), 10))
        .allMatch(point -> stroke.isWithin(1e-4, point));
    assertThat(Canvas.along(new Vec3(1, 0.999, 0.475), new Vec3(1, 0.999, 0.525), 10))
        .allMatch(point -> stroke.isWithin(1e-4, point));
  }

  @Test
  void aStrokeFollowsEveryFaceOfABevel() {
    List<Vec3> points = new ArrayList<>(new Bounds(Vec3.ZERO, new Vec3(0.97, 0.97, 1)).corners());
    for (int z = 0; z <= 1; z++) {
      points.addAll(List.of(new Vec3(0, 1, z), new Vec3(1, 0, z)));
      for (int step = 0; step <= 5; step++) {
        points.add(
            new Vec3(0.97, 0.97, z)
                .plus(Quat.around(Vec3.BACK, 18 * step).turn(Vec3.RIGHT.times(0.03))));
      }
    }
    Canvas bevel = new Canvas(new Mesh(List.of(Convex.wrapping(points).toSection(Shapes.PAINT))));
    Stroke stroke = bevel.draw(new Vec3(0.7, 1.01, 0.3), new Vec3(1.01, 0.7, 0.7));
    assertThat(stroke.lines()).singleElement().matches(line -> line.size() >= 8);
    assertThat(bevel.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
    assertThat(bevel.dives(stroke)).isFalse();
  }

  @Test
  void itNarrowsToAThinRail() {
    Canvas rail = new Canvas(Forms.box(0, 0, 0, 1, 0.05, 0.008));
    Stroke stroke =
        rail.draw(
            Canvas.along(new Vec3(0.1, 0.06, 0.003), new Vec3(0.9, 0.06, 0.005), 30)
                .toArray(Vec3[]::new));
    assertThat(rail.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
    assertThat(stroke.ribbon().bounds().size().z()).isCloseTo(0.008, within(1e-5));
    assertThat(stroke.ribbon().bounds().size().y()).isLessThan(1e-5);
    assertThat(Canvas.along(new Vec3(0.1, 0.05, 0.004), new Vec3(0.9, 0.05, 0.004), 200))
        .allMatch(point -> stroke.isWithin(1e-5, point));
  }

  @Test
  void itWindsRoundAThinRail() {
    Canvas rail = new Canvas(Shapes.lathe(8, 0, 0, 0.01, 0, 0.01, 1, 0, 1));
    Stroke stroke =
        rail.draw(
            IntStream.range(0, 12)
                .mapToObj(
                    i -> Quat.around(Vec3.UP, 100 * i).turn(new Vec3(0.02, 0.1 + 0.05 * i, 0)))
                .toArray(Vec3[]::new));
    assertThat(stroke.lines()).hasSize(1);
    assertThat(rail.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
    assertThat(rail.dives(stroke)).isFalse();
  }

  @Test
  void itClimbsOverAShellThatStandsInAnother() {
    Canvas ridge = new Canvas(Shapes.joined(Forms.CUBE, Forms.box(0.45, 0.9, 0, 0.55, 1.1, 1)));
    Stroke stroke = ridge.draw(new Vec3(0.2, 1.01, 0.5), new Vec3(0.8, 1.01, 0.5));
    assertThat(stroke.lines()).hasSize(1);
    assertThat(stroke.isWithin(1e-4, new Vec3(0.5, 1.1, 0.5))).isTrue();
    assertThat(ridge.dives(stroke)).isFalse();
  }

  @Test
  void itIsLiftedOverAGap() {
    Canvas apart = new Canvas(Shapes.joined(Forms.CUBE, Forms.box(1.2, 0, 0, 2, 1, 1)));
    Stroke stroke =
        apart.draw(
            new Vec3(0.5, 1.01, 0.5),
            new Vec3(0.9, 1.01, 0.5),
            new Vec3(1.3, 1.01, 0.5),
            new Vec3(1.6, 1.01, 0.5));
    assertThat(stroke.lines()).hasSize(2);
    assertThat(apart.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
  }

  @Test
  void paintOnTheBackOfASheetFacesThatWay() {
    Canvas sheet =
        new Canvas(Forms.of(Forms.CUBE.triangles().filter(face -> face.normal().y() > 0.5)));
    Stroke stroke = sheet.draw(new Vec3(0.1, 0.99, 0.3), new Vec3(0.9, 0.99, 0.6));
    assertThat(stroke.lines()).hasSize(1);
    assertThat(stroke.ribbon().daubs().flatMap(Daub::triangles))
        .allMatch(face -> face.normal().y() < -0.99);
  }

  @Test
  void aSegmentIsAddedByDistanceOrByASharpTurn() {
    WetStroke stroke = cube.brush();
    stroke.moveTo(new Vec3(0.2, 1, 0.6), Vec3.UP);
    stroke.moveTo(new Vec3(0.21, 1, 0.6), Vec3.UP);
    assertThat(stroke.soFar().lines().get(0)).hasSize(1);
    stroke.moveTo(new Vec3(0.225, 1, 0.6), Vec3.UP);
    stroke.moveTo(new Vec3(0.235, 1, 0.6), Vec3.UP);
    assertThat(stroke.soFar().lines().get(0)).hasSize(2);
    stroke.moveTo(new Vec3(0.235, 1, 0.606), Vec3.UP);
    assertThat(stroke.soFar().lines().get(0))
        .hasSize(3)
        .last()
        .matches(point -> point.distance(new Vec3(0.235, 1, 0.6)) < 1e-6);
  }

  @Test
  void aTapLeavesADot() {
    assertThat(Canvas.area(cube.draw(new Vec3(0.5, 1.01, 0.5))))
        .isCloseTo(Math.PI * 0.02 * 0.02, withinPercentage(5));
  }

  @Test
  void anyTwoNearPointsOfAConvexModelAreJoined() {
    Random random = new Random(1);
    for (Mesh mesh :
        List.of(BlockOut.box().mesh(), BlockOut.sphere().mesh(), BlockOut.cylinder().mesh())) {
      Canvas canvas = new Canvas(mesh);
      for (int i = 0; i < 100; i++) {
        Vec3 one = Forms.direction(random);
        Vec3 other = one.plus(Forms.direction(random).times(random.nextDouble(0.8))).unit();
        Stroke stroke =
            canvas.draw(one.plus(mesh.bounds().centre()), other.plus(mesh.bounds().centre()));
        assertThat(stroke.lines()).as("from %s to %s", one, other).hasSize(1);
        assertThat(stroke.lines().get(0))
            .allMatch(point -> stroke.isWithin(TWO_MILLIMETRES, point));
        assertThat(canvas.furthest(stroke)).isLessThan(TWO_MILLIMETRES);
      }
    }
  }

  @Test
  void scribblesOnAwkwardModelsStayOnThem() {
    Random random = new Random(2);
    for (int i = 0; i < 40; i++) {
      Mesh mesh = Forms.random(random);
      Canvas canvas = new Canvas(mesh);
      Vec3[] tips =
          Stream.iterate(
                  mesh.bounds().centre().plus(Forms.direction(random)),
                  tip -> tip.plus(Forms.direction(random).times(random.nextDouble(0.3))))
              .limit(20)
              .toArray(Vec3[]::new);
      assertThat(canvas.furthest(canvas.draw(tips))).as("model %d", i).isLessThan(TWO_MILLIMETRES);
    }
  }

  @Test
  void aStrokeComesBackFromItsTextExactlyOrNotAtAll() {
    Stroke stroke = cube.draw(new Vec3(0.5, 1.01, 0.5), new Vec3(1.01, 0.5, 0.7));
    PackedStroke packed = PackedStroke.of(stroke);
    assertThat(packed.unpacked().map(Stroke::ribbon)).contains(stroke.ribbon());
    assertThat(packed.unpacked().map(PackedStroke::of)).contains(packed);
    assertThat(Stream.of("", "?", packed.ribbon().substring(0, 40), packed.ribbon().substring(8)))
        .allMatch(
            text -> new PackedStroke(Colour.BLACK, 1, packed.lines(), text).unpacked().isEmpty());
  }
}
