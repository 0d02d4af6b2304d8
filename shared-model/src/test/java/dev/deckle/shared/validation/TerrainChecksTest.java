package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Relief;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TerrainChecksTest {
  private final Yard yard = new Yard();
  private final Terrain terrain = yard.put(new Terrain());
  private final Landscape landscape = Yard.with(new Landscape(), "terrain", Ref.to(terrain));
  private final SceneObject land = yard.add("Land", Vec3.UP.times(-30), landscape);
  private final Scatter trees =
      Yard.with(new Scatter(), "prefab", Ref.to(yard.prefab(yard.add("Tree", Vec3.ZERO))));

  private List<Problem> problems() {
    return Validation.of(yard.project, yard);
  }

  private List<String> saidOf(Scatter... rows) {
    yard.put(Yard.with(terrain, "scatter", List.of(rows)));
    return said();
  }

  private List<String> said() {
    return problems().stream()
        .map(problem -> problem.severity() + ": " + problem.message())
        .toList();
  }

  @Test
  void aStrewnValleyIsFreeOfProblems() {
    assertThat(saidOf(trees, Yard.with(trees, "lowest", -1.0, "highest", 0.5, "from", 900_000.0)))
        .isEmpty();
  }

  @Test
  void aSecondLandscapeAndOneWithNoTerrainAreErrors() {
    yard.add("More land", Vec3.ZERO, new Landscape());
    assertThat(said())
        .hasSize(2)
        .allMatch(each -> each.startsWith("ERROR"))
        .anyMatch(each -> each.contains("there can only be one"));
  }

  @Test
  void aTurnedAndScaledLandscapeIsStraightenedWhereItStands() {
    yard.put(land.placed(new Placement(Vec3.UP.times(-40), new Vec3(0, 30, 0), Vec3.ONE.times(2))));
    assertThat(said()).singleElement().asString().contains("cannot be turned or scaled");
    yard.project = Fixes.apply(problems().get(0), yard.project, yard);
    assertThat(yard.level().object(land.id()).orElseThrow().placement())
        .isEqualTo(new Placement().at(Vec3.UP.times(-40)));
  }

  @Test
  void landThatBuriesTheStartIsLoweredToJustUnderIt() {
    yard.put(land.placed(new Placement()));
    assertThat(said()).singleElement().asString().contains("WARNING", "m under the ground");
    yard.project = Fixes.apply(problems().get(0), yard.project, yard);
    assertThat(said()).isEmpty();
    double level = yard.level().object(land.id()).orElseThrow().placement().position().y();
    assertThat(level + terrain.land(curve -> Optional.empty()).heightAt(Vec3.ZERO))
        .isBetween(-0.1, 0.0);
  }

  @Test
  void aLandscapeUnderSomethingThatMovesIsAnError() {
    yard.put(land.under(Yard.ref(yard.player)));
    assertThat(said()).singleElement().asString().startsWith("ERROR: The land cannot move");
  }

  @Test
  void rowsThatStrewNothingAreNamed() {
    assertThat(
            saidOf(
                Yard.with(trees, "lowest", 200.0),
                Yard.with(trees, "flattest", 40.0),
                Yard.with(trees, "ends", true, "from", 2000.0),
                Yard.with(trees, "lowest", 90.0)))
        .satisfiesExactly(
            first -> assertThat(first).contains("WARNING: Row 1", "lowest is above"),
            second -> assertThat(second).contains("Row 2", "flattest is above"),
            third -> assertThat(third).contains("Row 3", "end before they begin"),
            fourth -> assertThat(fourth).contains("Row 4", "next to none"));
  }

  @Test
  void onlyRowsThatExistTogetherCountTowardsTheLimit() {
    Scatter thick = Yard.with(trees, "density", 200.0);
    assertThat(saidOf(thick, thick))
        .singleElement()
        .asString()
        .startsWith("ERROR")
        .contains("5000 objects");
    assertThat(
            saidOf(
                Yard.with(thick, "ends", true, "until", 3000.0), Yard.with(thick, "from", 3000.0)))
        .isEmpty();
  }

  @Test
  void aStrewnPlayerOrLandscapeIsAnError() {
    Prefab twin = yard.prefab(yard.add("Twin", Vec3.ZERO, Fixes.player(yard.project)));
    Prefab isle = yard.prefab(yard.add("Isle", Vec3.ZERO, landscape));
    assertThat(
            saidOf(
                Yard.with(trees, "prefab", Ref.to(twin)), Yard.with(trees, "prefab", Ref.to(isle))))
        .satisfiesExactly(
            first -> assertThat(first).contains("ERROR", "with a Player"),
            second -> assertThat(second).contains("ERROR", "with a Landscape"));
  }

  @Test
  void aMaskThatIsNowhereAboveZeroIsWarnedOf() {
    Curve flat = yard.put(new Curve().withKeys(List.of(new Key(), new Key().at(1, -1))));
    yard.put(Yard.with(terrain, "mask", Ref.to(flat)));
    assertThat(said())
        .singleElement()
        .asString()
        .startsWith("WARNING: Its mask is nowhere above zero");
  }

  @Test
  void aTerrainWithNumbersOutOfRangeIsNotWorkedOut() {
    yard.put(
        Yard.with(
            terrain,
            "relief",
            Yard.with(new Relief(), "octaves", Integer.MAX_VALUE),
            "scatter",
            List.of(trees)));
    assertThat(problems()).extracting(Problem::fix).containsExactly(Fix.BRING_INTO_RANGE);
  }

  @Test
  void aProjectileCanBeNeitherLooseNorThePlayer() {
    yard.put(yard.player.with(new Projectile()));
    yard.box(
        "Bolt",
        Vec3.UP,
        Vec3.ONE,
        new Projectile(),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    assertThat(said())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("ERROR: The player cannot be a Projectile"),
            second -> assertThat(second).contains("ERROR", "dynamic Body"));
  }
}
