package dev.deckle.shared.linking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverlapTest {
  private final Site site = new Site();

  private List<String> inTheWay(CharacterOutline outline, double x, double y, double degrees) {
    return Sites.prospect(site, outline, x, y, degrees).blockers().stream()
        .map(blocker -> blocker.id().text())
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"TERRAIN", "OBJECT", "PLAYER"})
  void crossingAnEdgeOverlapsAndTouchingDoesNot(Blocker.Kind kind) {
    site.put(Sites.solid("thing", kind, Sites.block(0, 0, 2, 2)), kind != Blocker.Kind.TERRAIN);
    site.put(Sites.mount("mount", -0.5, 1));
    Prospect crossing = Sites.prospect(site, Sites.box(1, 1), -0.4, 1, 0);
    assertThat(crossing.verdict()).isEqualTo(Prospect.Verdict.OVERLAPS);
    assertThat(crossing.blockers().get(0).kind()).isEqualTo(kind);
    assertThat(Bounds.around(crossing.overlaps().get(0)).size().rounded(6))
        .isEqualTo(new Vec3(0.1, 1, 0));
    assertThat(Sites.prospect(site, Sites.box(1, 1), -0.5, 1, 0).isLegal()).isTrue();
  }

  @Test
  void lyingWhollyInsideALargeShapeOverlaps() {
    site.put(Sites.solid("cliff", Blocker.Kind.TERRAIN, Sites.block(-50, -50, 50, 50)), false);
    assertThat(inTheWay(Sites.box(0.2, 0.2), 3, 4, 10)).containsExactly("cliff");
  }

  @Test
  void lyingWhollyRoundASmallShapeOverlaps() {
    site.put(Sites.solid("pebble", Blocker.Kind.OBJECT, Sites.block(0, 0, 0.02, 0.02)), true);
    assertThat(inTheWay(Sites.box(4, 4), 0.5, 0.5, 30)).containsExactly("pebble");
  }

  @Test
  void aCharacterCanLieNeitherInsideNorRoundAnother() {
    site.put(Sites.mount("mount", 0, 0));
    Sites.place(site, "first", 0, 0);
    assertThat(inTheWay(Sites.box(0.1, 0.1), 0, 0, 0)).containsExactly("first");
    assertThat(inTheWay(Sites.box(5, 5), 0, 0, 0)).containsExactly("first");
  }

  @Test
  void aPocketOfTheTerrainTakesWhatReallyFits() {
    site.put(
        Sites.solid(
            "cup",
            Blocker.Kind.TERRAIN,
            Sites.block(-2, 0, -0.5, 2),
            Sites.block(0.5, 0, 2, 2),
            Sites.block(-2, -1, 2, 0)),
        false);
    assertThat(inTheWay(Sites.box(1, 1), 0, 0.5, 0)).isEmpty();
    assertThat(inTheWay(Sites.box(1.01, 1), 0, 0.5, 0)).containsExactly("cup");
    assertThat(inTheWay(Sites.box(1, 1), 0, 0.6, 2)).containsExactly("cup");
    assertThat(inTheWay(Sites.box(3, 0.9), 0, 1.6, 90)).isEmpty();
  }

  @Test
  void aConcaveCharacterCanCupAnotherOrARock() {
    CharacterOutline cup =
        Sites.outline(-1, -1, 1, -1, 1, 1, 0.5, 1, 0.5, -0.5, -0.5, -0.5, -0.5, 1, -1, 1);
    site.put(Sites.mount("mount", 0, 0));
    Sites.place(site, "first", 0, 0);
    site.put(Sites.solid("rock", Blocker.Kind.TERRAIN, Sites.block(9.6, -0.4, 10.4, 5)), false);
    assertThat(Sites.prospect(site, cup, 0, 0, 0).isLegal()).isTrue();
    assertThat(inTheWay(cup, 10, 0, 0)).isEmpty();
    assertThat(inTheWay(cup, 10, 0, 180)).containsExactly("rock");
    assertThat(cup.prisms(2).stream().mapToDouble(Convex::volume).sum())
        .isCloseTo(2 * 2.5, within(1e-9));
  }

  @Test
  void onlyWhatReachesIntoTheLaneIsInTheWay() {
    site.put(
        Sites.solid(
            "backdrop",
            Blocker.Kind.TERRAIN,
            new Bounds(new Vec3(-9, -9, -5), new Vec3(9, 9, -0.6))),
        false);
    List<Vec3> slope =
        List.of(
            new Vec3(0, 0, 1),
            new Vec3(2, 0, 1),
            new Vec3(0, 0, -9),
            new Vec3(2, 0, -9),
            new Vec3(0, 10, -9),
            new Vec3(2, 10, -9));
    site.put(
        new Blocker(
            new Id("hill"),
            Blocker.Kind.TERRAIN,
            Bounds.around(slope),
            () -> Footprint.ofHulls(List.of(slope), Sites.LANE)),
        false);
    assertThat(inTheWay(Sites.box(1, 1), 1, 2.01, 0)).isEmpty();
    assertThat(inTheWay(Sites.box(1, 1), 1, 1.99, 0)).containsExactly("hill");
  }

  @Test
  void aBlockerThatIsReplacedOrRemovedLeavesItsPlaceFree() {
    site.put(Sites.solid("door", Blocker.Kind.TERRAIN, Sites.block(0, 0, 1, 1)), false);
    assertThat(inTheWay(Sites.box(1, 1), 0, 0, 0)).containsExactly("door");
    site.put(Sites.solid("door", Blocker.Kind.TERRAIN, Sites.block(5, 0, 6, 1)), true);
    assertThat(inTheWay(Sites.box(1, 1), 0, 0, 0)).isEmpty();
    assertThat(inTheWay(Sites.box(1, 1), 5, 0, 0)).containsExactly("door");
    site.removeBlocker(new Id("door"));
    assertThat(inTheWay(Sites.box(1, 1), 5, 0, 0)).isEmpty();
  }

  @Test
  void aPlacementNeedsALinkAndTerrainGivesNone() {
    site.put(Sites.solid("ground", Blocker.Kind.TERRAIN, Sites.block(-9, -1, 9, 0)), false);
    site.put(Sites.mount("mount", 0, 0));
    assertThat(Sites.prospect(site, Sites.box(1, 1), 0.91, 0.5, 0).verdict())
        .isEqualTo(Prospect.Verdict.NO_LINK);
    Prospect near = Sites.prospect(site, Sites.box(1, 1), 0.89, 0.5, 0);
    assertThat(near.links().get(0).from().rounded(6)).isEqualTo(new Vec3(0.39, 0, 0));
    assertThat(near.from(new Vec3(5, 0.5, 7), 4.2).isLegal()).isTrue();
    assertThat(near.from(new Vec3(5, 0.5, 7), 4.1).verdict()).isEqualTo(Prospect.Verdict.TOO_FAR);
  }

  @Test
  void cornersThatCrossOrHoldNothingAreNoOutline() {
    assertThat(CharacterOutline.of(Sites.corners(0, 0, 1, 1, 1, 0, 0, 1))).isEmpty();
    assertThat(CharacterOutline.of(Sites.corners(0, 0, 1, 0, 2, 0))).isEmpty();
    assertThat(CharacterOutline.of(Sites.corners(0, 0, 1, 0))).isEmpty();
  }
}
