package dev.deckle.shared.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LandTest {
  private static final Ref<Prefab> TREE = new Ref<>(new Id("tree"));
  private static final Ref<Prefab> CASTLE = new Ref<>(new Id("castle"));

  private static Land land(Object... changes) {
    return Yard.with(new Terrain(), changes).land(curve -> Optional.empty());
  }

  private static List<Planting> plantings(Land land, int chunks) {
    return LongStream.range(0, chunks)
        .mapToObj(land::chunk)
        .flatMap(chunk -> chunk.plantings().stream())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(longs = {-2, -1, 0, 7, 19_999, 20_000_000})
  void heightsAndNormalsAreEqualAcrossABorder(long index) {
    Land land =
        land(
            "chunking",
            new Chunking(133, 47.3, 25, 3, 1.7),
            "landmarks",
            List.of(new Landmark(null, (index + 1) * 47.3, 5, 0, 0, 9, true)));
    LandChunk near = land.chunk(index);
    LandChunk far = land.chunk(index + 1);
    int stride = near.chunking().columns() + 1;
    for (int column = 0; column < stride; column++) {
      int last = far.countPoints() - stride + column;
      assertThat(far.point(last).y()).isEqualTo(near.point(column).y());
      assertThat(far.normal(last)).isEqualTo(near.normal(column));
      assertThat(
              far.point(last).plus(far.middle()).distance(near.point(column).plus(near.middle())))
          .isLessThan(1e-6);
    }
    assertThat(IntStream.range(0, stride).mapToObj(near::normal).distinct().count())
        .isGreaterThan(stride / 2);
  }

  @Test
  void theSameSeedGivesTheSameTerrainInAnyOrderAndAnotherGivesAnother() {
    List<Scatter> trees = List.of(Yard.with(new Scatter(), "prefab", TREE));
    Land used = land("seed", 7, "scatter", trees);
    plantings(used, 5);
    LandChunk fresh = land("seed", 7, "scatter", trees).chunk(3);
    LandChunk other = land("seed", 8, "scatter", trees).chunk(3);
    assertThat(used.chunk(3).heights()).isEqualTo(fresh.heights()).isNotEqualTo(other.heights());
    assertThat(used.chunk(3).plantings())
        .isNotEmpty()
        .isEqualTo(fresh.plantings())
        .isNotEqualTo(other.plantings());
  }

  @Test
  void theDefaultIsAFloorBetweenRidgesThatDropIntoTheSea() {
    Land land = land();
    for (double distance = 0; distance < 20_000; distance += 37) {
      Vec3 middle = Vec3.FORWARD.times(distance);
      DoubleUnaryOperator height = across -> land.heightAt(middle.withAxis(0, across));
      assertThat(height.applyAsDouble(0)).isPositive();
      for (int side : new int[] {-1, 1}) {
        assertThat(height.applyAsDouble(75 * side)).isEqualTo(-land.terrain().seaLevel());
        assertThat(
                DoubleStream.of(35, 40, 45, 50, 55)
                    .map(across -> height.applyAsDouble(across * side))
                    .max()
                    .orElseThrow())
            .isGreaterThan(DoubleStream.of(-20, -10, 0, 10, 20).map(height).min().orElseThrow());
      }
    }
  }

  @Test
  void aMaskBelowZeroCountsAsZero() {
    Curve dip =
        new Curve(
            new Id("dip"),
            "Dip",
            List.of(new Key(0, 1, Key.Tangent.LINEAR), new Key(1, -1, Key.Tangent.LINEAR)));
    Land land =
        Yard.with(
                new Terrain(),
                "mask",
                Ref.to(dip),
                "relief",
                Yard.with(new Relief(), "hilliness", 0.0, "height", 20.0),
                "seaLevel",
                0.0)
            .land(any -> Optional.of(dip));
    assertThat(land.heightAt(new Vec3(-37.5, 0, 3))).isCloseTo(10, within(1e-4));
    assertThat(land.heightAt(new Vec3(37.5, 0, 3))).isZero();
  }

  @Test
  void theHeightAtAPointIsThatOfTheTriangleThatIsDrawn() {
    Land land = land();
    LandChunk chunk = land.chunk(-3);
    int[] corners = chunk.triangles();
    for (int i = 0; i < corners.length; i += 3) {
      Vec3 a = chunk.point(corners[i]);
      Vec3 b = chunk.point(corners[i + 1]);
      Vec3 c = chunk.point(corners[i + 2]);
      Vec3 inside = a.times(0.2).plus(b.times(0.3)).plus(c.times(0.5)).plus(chunk.middle());
      assertThat(land.heightAt(inside)).isCloseTo(inside.y(), within(1e-6));
      assertThat(land.facetAt(inside).normal().distance(b.minus(a).cross(c.minus(a)).unit()))
          .isLessThan(1e-6);
    }
  }

  @Test
  void aLongWayMeetsTheFirstRidge() {
    Land land = land();
    Vec3 from = land.facetAt(Vec3.ZERO).point().plus(Vec3.UP);
    Vec3 met =
        from.towards(
            from.withAxis(0, 500),
            land.firstTouch(from, from.withAxis(0, 500), 0.25).orElseThrow());
    assertThat(met.x()).isBetween(1.0, 45.0);
    assertThat(met.y() - land.heightAt(met)).isCloseTo(0.25, within(1e-4));
    assertThat(land.firstTouch(from, from.plus(Vec3.UP), 0.25)).isEmpty();
  }

  @Test
  void scatterKeepsToItsHeightSlopeAndDistanceAndOutOfClearings() {
    Scatter trees =
        Yard.with(
            new Scatter(),
            "prefab",
            TREE,
            "density",
            40.0,
            "lowest",
            6.0,
            "highest",
            14.0,
            "flattest",
            5.0,
            "steepest",
            25.0,
            "from",
            120.0,
            "ends",
            true,
            "until",
            920.0);
    Land land =
        land(
            "scatter",
            List.of(trees),
            "landmarks",
            List.of(new Landmark(null, 500, 0, 0, 0, 30, false)));
    assertThat(plantings(land, 25))
        .hasSizeBetween(200, 340)
        .doesNotHaveDuplicates()
        .allSatisfy(
            tree -> {
              Vec3 at = tree.placement().position();
              assertThat(at.y()).isBetween(6.0, 14.0).isEqualTo(land.heightAt(at));
              assertThat(-at.z()).isBetween(120.0, 920.0);
              assertThat(Math.toDegrees(Math.acos(land.facetAt(at).normal().y())))
                  .isBetween(5.0, 25.0);
              assertThat(at.horizontal().distance(Vec3.FORWARD.times(500)))
                  .isGreaterThanOrEqualTo(30);
            });
  }

  @Test
  void anotherRowOfScatterMovesNothingOfTheFirst() {
    Scatter trees = Yard.with(new Scatter(), "prefab", TREE);
    assertThat(
            plantings(land("scatter", List.of(Yard.with(trees, "prefab", CASTLE), trees)), 4)
                .stream()
                .filter(each -> each.prefab().equals(TREE))
                .map(Planting::placement))
        .isNotEmpty()
        .isEqualTo(
            plantings(land("scatter", List.of(trees)), 4).stream()
                .map(Planting::placement)
                .toList());
  }

  @Test
  void aLandmarkStandsOnceAtItsDistanceOnLevelGround() {
    Land land = land("landmarks", List.of(new Landmark(CASTLE, 200, 4, 0, 0, 12, true)));
    assertThat(plantings(land, 8))
        .singleElement()
        .satisfies(
            castle -> {
              Vec3 at = castle.placement().position();
              assertThat(at.horizontal()).isEqualTo(new Vec3(4, 0, -200));
              assertThat(land.heightAt(at.plus(new Vec3(6, 0, -6))))
                  .isEqualTo(at.y())
                  .isEqualTo(land.heightAt(at.plus(new Vec3(-9, 0, 1))));
            });
  }
}
