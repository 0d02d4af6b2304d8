package dev.deckle.shared.geometry.piece;

import static dev.deckle.shared.geometry.cut.Forms.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PieceTest {
  private static final Cutting EXACT = new Cutting(Surface.cap(Colour.WHITE), 0.01, 0, 0);
  private static final Plane ACROSS_THE_ARMS = new Plane(Vec3.UP.times(1.5), Vec3.UP);

  private static double hullVolume(Piece.Outcome outcome) {
    return outcome.piece().hulls().parts().stream().mapToDouble(Convex::volume).sum();
  }

  @Test
  void anAnchorHoldsThePieceThatItIsOnInOrNearestTo() {
    for (Vec3 anchor :
        List.of(new Vec3(0.5, 2, 0.5), new Vec3(0.5, 1.501, 0.5), new Vec3(1.4, 1.9, 0.5))) {
      List<Piece.Outcome> pieces =
          Piece.bodiless(Solid.of(Forms.U), List.of(anchor)).cut(ACROSS_THE_ARMS, EXACT);
      assertThat(pieces.stream().filter(piece -> piece.fate() == Piece.Fate.STAYS))
          .singleElement()
          .extracting(piece -> piece.piece().solid().mesh().bounds().centre())
          .isEqualTo(new Vec3(0.5, 1.75, 0.5));
    }
  }

  @Test
  void massIsSharedByVolumeWithTheHeaviestFirst() {
    assertThat(
            Piece.bodiless(Solid.of(Forms.U), List.of()).cut(ACROSS_THE_ARMS, EXACT).stream()
                .mapToDouble(Piece.Outcome::share)
                .toArray())
        .containsExactly(new double[] {0.8, 0.1, 0.1}, within(1e-6));
  }

  @Test
  void aHullThatSpansTwoArmsIsRebuiltForEach() {
    for (List<Convex> hullSet :
        List.of(List.<Convex>of(), List.of(Convex.wrapping(Forms.U.points())))) {
      assertThat(
              Piece.of(Solid.of(Forms.U), hullSet, List.of()).cut(ACROSS_THE_ARMS, EXACT).stream()
                  .mapToDouble(PieceTest::hullVolume)
                  .toArray())
          .containsExactly(new double[] {4.5, 0.5, 0.5}, within(1e-3));
    }
  }

  @Test
  void aHullSetIsClippedAndSetBackAndAPieceThatItMissesStillGetsAHull() {
    List<Convex> hullSet =
        Stream.of(box(0, 0, 0, 3, 1, 1), box(0, 1, 0, 1, 2, 1))
            .map(part -> Convex.wrapping(part.points()))
            .toList();
    assertThat(
            Piece.of(Solid.of(Forms.U), hullSet, List.of())
                .cut(ACROSS_THE_ARMS, new Cutting(null, 0.01, 0, 0.1))
                .stream()
                .mapToDouble(PieceTest::hullVolume)
                .sorted()
                .toArray())
        .containsExactly(new double[] {0.4, 0.4, 3.4}, within(1e-6));
  }

  @Test
  void aCrumbVanishesWithItsAnchor() {
    List<Piece.Outcome> pieces =
        Piece.of(Solid.of(Forms.CUBE), List.of(), List.of(Vec3.ZERO))
            .cut(new Plane(Vec3.RIGHT.times(0.02), Vec3.ONE), new Cutting(null, 0.01, 0.03, 0.012));
    assertThat(pieces)
        .extracting(Piece.Outcome::fate)
        .containsExactly(Piece.Fate.FALLS, Piece.Fate.VANISHES);
  }

  @Test
  void aShavingVanishesHoweverWideItIs() {
    assertThat(
            Piece.bodiless(Solid.of(Forms.CUBE), List.of())
                .cut(
                    new Plane(Vec3.UP.times(0.0001), Vec3.UP),
                    new Cutting(EXACT.cap(), 0.01, 0.03, 0)))
        .extracting(Piece.Outcome::fate)
        .containsExactly(Piece.Fate.FALLS, Piece.Fate.VANISHES);
  }

  @Test
  void everyPieceOfRandomShapesHasAHullThatStaysOnItsSide() {
    Random random = new Random(3);
    for (int run = 0; run < 30; run++) {
      Mesh shape = Forms.random(random);
      Piece piece =
          Piece.of(
              Solid.of(shape),
              run % 2 == 0 ? List.of() : List.of(Convex.wrapping(shape.points())),
              List.of());
      for (int cut = 0; cut < 6; cut++) {
        Plane plane = new Plane(piece.solid().mesh().bounds().centre(), Forms.direction(random));
        for (Piece.Outcome made : piece.cut(plane, new Cutting(EXACT.cap(), 0.01, 0, 0.012))) {
          assertThat(hullVolume(made)).isPositive();
          assertThat(made.piece().hulls().parts())
              .flatMap(Convex::points)
              .allMatch(point -> plane.height(point) * made.side() > -0.01);
          piece = made.share() > 0.4 ? made.piece() : piece;
        }
      }
    }
  }

  @Test
  void aHullIsClippedByAPlane() {
    Convex cube = Convex.wrapping(Forms.CUBE.points());
    Convex corner = cube.below(new Plane(Vec3.RIGHT, Vec3.ONE)).orElseThrow();
    assertThat(corner.volume()).isCloseTo(1.0 / 6, within(1e-9));
    assertThat(Convex.centroid(List.of(corner)).distance(Vec3.ONE.times(0.25))).isLessThan(1e-9);
    assertThat(cube.below(new Plane(Vec3.ZERO, Vec3.UP))).isEmpty();
    assertThat(Convex.wrapping(List.of(Vec3.ZERO, Vec3.RIGHT, Vec3.UP)).volume()).isPositive();
  }
}
