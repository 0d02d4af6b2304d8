package dev.deckle.shared.geometry.decompose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecompositionTest {
  private static final Mesh TRUNK = Shapes.lathe(24, 0.4, 0, 0.5, 0, 0.5, 3, 0.4, 3);

  private static List<Convex> hulls(Mesh mesh, Brief brief) {
    return Decomposition.of(mesh, brief, share -> {}, () -> false);
  }

  private static List<Convex> hulls(Mesh mesh, int budget) {
    return hulls(mesh, Brief.of(mesh, budget));
  }

  private static Brief brief(
      int budget, double tolerance, int vertices, List<Convex> locked, Clearance... rooms) {
    return new Brief(budget, tolerance, vertices, 0.01, locked, List.of(rooms));
  }

  private static boolean covers(List<Convex> hulls, Vec3 point, double slack) {
    return hulls.stream().anyMatch(hull -> new Clearance(point, point, slack).blockedBy(hull) > 0);
  }

  private static void assertCovered(Mesh mesh, List<Convex> hulls, double slack) {
    assertThat(
            mesh.triangles()
                .flatMap(
                    face ->
                        Stream.of(face.a(), face.a().plus(face.b()).plus(face.c()).times(1.0 / 3))))
        .allMatch(point -> covers(hulls, point, slack));
  }

  private static double volume(List<Convex> hulls) {
    return hulls.stream().mapToDouble(Convex::volume).sum();
  }

  @Test
  void aBoxIsOneHullOfEightCorners() {
    for (Mesh box :
        List.of(
            Forms.CUBE,
            Forms.insideOut(Forms.CUBE),
            Shapes.joined(Forms.CUBE, Forms.CUBE),
            Shapes.joined(Forms.box(0, 0, 0, 1, 0.5, 1), Forms.box(0, 0.3, 0, 1, 1, 1)))) {
      assertThat(hulls(box, 30))
          .singleElement()
          .satisfies(
              hull -> {
                assertThat(hull.points()).hasSize(8);
                assertThat(hull.volume()).isCloseTo(1, within(1e-5));
              });
    }
  }

  @Test
  void aBudgetOfOneWrapsEverything() {
    assertThat(hulls(Forms.U, 1))
        .singleElement()
        .satisfies(hull -> assertThat(hull.volume()).isCloseTo(6, within(1e-5)));
  }

  @Test
  void blocksAreCutAtTheirOwnFaces() {
    List<Convex> hulls = hulls(Forms.U, 30);
    assertThat(hulls).hasSize(3);
    assertThat(volume(hulls)).isCloseTo(5, within(1e-4));
  }

  @Test
  void aTrunkAndASealedCavityStayHollow() {
    assertThat(Tightness.of(TRUNK, hulls(TRUNK, 30)).looseness()).isBetween(0.999, 1.01);
    Mesh safe =
        Shapes.joined(Forms.box(0, 0, 0, 3, 3, 3), Forms.insideOut(Forms.box(1, 1, 1, 2, 2, 2)));
    assertThat(volume(hulls(safe, 30))).isCloseTo(26, within(0.01));
  }

  @Test
  void aTrunkWithNoBottomStaysOpenAtBothEnds() {
    Mesh trunk = Forms.of(TRUNK.triangles().filter(face -> face.normal().y() > -0.5));
    List<Convex> hulls = hulls(trunk, 30);
    assertThat(hulls)
        .allMatch(
            hull -> new Clearance(Vec3.UP.negated(), Vec3.UP.times(4), 0.38).blockedBy(hull) == 0);
    assertThat(volume(hulls)).isCloseTo(Measures.of(TRUNK).volume(), within(0.01));
  }

  @Test
  void cracksAtTJunctionsPutNothingInTheGap() {
    Mesh cracked =
        Forms.of(
            Forms.U.triangles()
                .flatMap(
                    face -> {
                      Vec3 middle = face.a().towards(face.b(), 0.5);
                      return Math.abs(face.normal().z()) < 0.5
                          ? Stream.of(face)
                          : Stream.of(
                              new Triangle(face.a(), middle, face.c()),
                              new Triangle(middle, face.b(), face.c()));
                    }));
    assertThat(Measures.of(cracked).closed()).isFalse();
    assertThat(volume(hulls(cracked, 3))).isCloseTo(5, within(1e-3));
  }

  @Test
  void aWiderToleranceTakesFewerHullsAndIsKept() {
    List<Convex> hulls = hulls(TRUNK, brief(30, 0.05, 256, List.of()));
    assertThat(hulls).hasSizeBetween(6, 11);
    assertThat(Tightness.of(TRUNK, hulls).overshoot()).isBetween(0.01, 0.0501);
  }

  @Test
  void aSheetGetsItsThicknessFromOneSideOrTwo() {
    Mesh sheet = Forms.of(Forms.CUBE.triangles().filter(face -> face.normal().y() > 0.5));
    for (Mesh mesh : List.of(sheet, Shapes.joined(sheet, Forms.insideOut(sheet)))) {
      List<Convex> hulls = hulls(mesh, brief(30, 0.001, 256, List.of()));
      assertThat(hulls).hasSize(1);
      assertThat(volume(hulls)).isCloseTo(0.01, within(1e-5));
      assertThat(Tightness.of(mesh, hulls).looseness()).isNaN();
    }
  }

  @Test
  void aBoxWithNoLidIsSolidUntilAClearanceIsPutInIt() {
    Mesh bin = Forms.of(Forms.CUBE.triangles().filter(face -> face.normal().y() < 0.5));
    Clearance room = new Clearance(Vec3.ONE.times(0.5), Vec3.ONE.times(0.5), 0.4);
    assertThat(hulls(bin, 30)).hasSize(1);
    assertThat(hulls(bin, brief(30, 0.005, 256, List.of(), room)))
        .isNotEmpty()
        .allMatch(hull -> room.blockedBy(hull) == 0);
  }

  @Test
  void cappedHullsStillCoverTheModel() {
    Mesh ring = Forms.torus(24);
    for (int most : List.of(8, 21)) {
      List<Convex> hulls = hulls(ring, brief(6, 0.001, most, List.of()));
      assertThat(hulls).allMatch(hull -> hull.points().size() <= most);
      assertCovered(ring, hulls, 1e-4);
      assertThat(Tightness.of(ring, hulls).looseness()).isLessThan(most == 8 ? 2.1 : 1.4);
    }
  }

  @Test
  void theBudgetGoesToAClearanceFirst() {
    Mesh model =
        Shapes.joined(
            Forms.torus(16)
                .transformed(
                    Affine.of(Pose.ORIGIN.movedBy(Vec3.RIGHT.times(12)), Vec3.ONE.times(6))),
            TRUNK);
    Clearance room = new Clearance(Vec3.ZERO, Vec3.UP.times(3), 0.3);
    assertThat(hulls(model, 8)).anyMatch(hull -> room.blockedBy(hull) > 0);
    assertThat(hulls(model, brief(8, 0.001, 256, List.of(), room)))
        .hasSize(8)
        .allMatch(hull -> room.blockedBy(hull) == 0);
  }

  @Test
  void aClearanceThatTheModelFillsTakesNothingFromTheBudget() {
    Vec3 inTheWall = new Vec3(0.45, 1, 0);
    assertThat(
            hulls(
                TRUNK, brief(8, 0.001, 256, List.of(), new Clearance(inTheWall, inTheWall, 0.02))))
        .isEqualTo(hulls(TRUNK, brief(8, 0.001, 256, List.of())));
  }

  @Test
  void whatALockedHullCoversNeedsNoOther() {
    Convex base = Convex.wrapping(Forms.box(0, 0, 0, 3, 1, 1).points());
    List<Convex> arms = hulls(Forms.U, brief(30, 0.001, 256, List.of(base)));
    assertThat(arms).hasSize(2);
    assertThat(volume(arms)).isCloseTo(2, within(1e-4));
    assertThat(hulls(Forms.U, brief(2, 0.001, 256, List.of(base)))).hasSize(1);
    assertThat(hulls(Forms.U, brief(30, 0.001, 256, hulls(Forms.U, 1)))).isEmpty();
  }

  @Test
  void randomShapesAreCoveredWithinTheBudgetAndAlikeOnOneThread() throws Exception {
    Random random = new Random(6);
    ForkJoinPool alone = new ForkJoinPool(1);
    for (int run = 0; run < 16; run++) {
      Mesh shape = Forms.random(random);
      int budget = 1 + random.nextInt(14);
      List<Convex> hulls = hulls(shape, budget);
      assertThat(hulls)
          .hasSizeBetween(1, budget)
          .isEqualTo(alone.submit(() -> hulls(shape, budget)).get());
      assertCovered(shape, hulls, 1e-4 * shape.bounds().diagonal());
    }
    alone.shutdown();
  }

  @Test
  void manyLooseLeavesShareTheBudget() {
    Random random = new Random(1);
    Mesh leaves =
        Forms.of(
            Stream.generate(() -> Forms.direction(random).times(5))
                .limit(600)
                .map(
                    at ->
                        new Triangle(
                            at,
                            at.plus(Forms.direction(random).times(0.2)),
                            at.plus(Forms.direction(random).times(0.2)))));
    List<Convex> hulls = hulls(leaves, 6);
    assertThat(hulls).hasSize(6);
    assertCovered(leaves, hulls, 1e-3);
  }

  @Test
  void progressRisesToOneAndItCanBeCancelled() {
    List<Double> shares = new ArrayList<>();
    Decomposition.of(TRUNK, Brief.of(TRUNK, 8), shares::add, () -> false);
    assertThat(shares).isSorted().hasSizeGreaterThan(4).endsWith(1.0);
    AtomicInteger asked = new AtomicInteger();
    assertThatThrownBy(
            () ->
                Decomposition.of(
                    TRUNK, Brief.of(TRUNK, 8), share -> {}, () -> asked.incrementAndGet() > 20))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aMeshWithNoSurfaceDefeatsIt() {
    Mesh hair = Forms.of(Stream.of(new Triangle(Vec3.ZERO, Vec3.ONE, Vec3.ONE)));
    assertThatThrownBy(() -> hulls(hair, 4)).isInstanceOf(Decomposition.Defeated.class);
  }

  @Test
  void theWorstPlaceOfALooseHullIsInTheGap() {
    Tightness fit = Tightness.of(Forms.U, hulls(Forms.U, 1));
    assertThat(fit.looseness()).isCloseTo(1.2, within(1e-5));
    assertThat(fit.overshoot()).isCloseTo(0.5, within(0.03));
    assertThat(fit.worstPlace().x()).isCloseTo(1.5, within(0.03));
  }

  @Test
  void aClearanceMeasuresHowDeepAHullReaches() {
    Convex cube = Convex.wrapping(Forms.CUBE.points());
    assertThat(new Clearance(new Vec3(-5, 1.2, 0.5), new Vec3(9, 1.2, 0.5), 0.5).blockedBy(cube))
        .isCloseTo(0.3, within(1e-6));
    assertThat(new Clearance(new Vec3(1.4, 1.4, 0.5), new Vec3(1.4, 1.4, 0.5), 0.5).blockedBy(cube))
        .isZero();
    assertThat(new Clearance(new Vec3(0.5, -9, 0.5), new Vec3(0.5, 2, 0.5), 0.1).blockedBy(cube))
        .isEqualTo(0.1);
  }
}
