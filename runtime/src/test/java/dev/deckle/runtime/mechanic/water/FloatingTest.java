package dev.deckle.runtime.mechanic.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.water.IsInWater;
import dev.deckle.shared.component.water.Splashes;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.water.Waves;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.SceneObject;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloatingTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);
  private final Yard yard = new Yard();

  private SceneObject pond(Object... changes) {
    return yard.add(
        "Pond",
        new Vec3(12, 2, 0),
        Yard.with(Yard.with(new Water(), "size", new Vec3(20, 2, 20)), changes));
  }

  private SceneObject drop(String name, double x, Vec3 size, Object... changes) {
    SceneObject made =
        yard.box(name, new Vec3(x, 3, 0), size, Yard.with(LOOSE, changes), new Cuttable());
    return yard.put(
        Yard.with(
            made, "placement", Yard.with(made.placement(), "rotation", new Vec3(20, 30, 10))));
  }

  @Test
  void thingsOfAnyShapeAndWeightComeUpAndDriftToRest() {
    pond();
    SceneObject sheet = drop("Sheet", 5, new Vec3(0.5, 0.004, 0.5), "mass", 0.02);
    List<SceneObject> things =
        List.of(
            sheet,
            drop("Crate", 8, Vec3.ONE.times(0.5)),
            drop("Stone", 11, Vec3.ONE.times(0.2), "mass", 50.0),
            drop("Stick", 14, new Vec3(0.03, 0.03, 1.2), "mass", 0.2),
            drop("Ball", 17, Vec3.ONE.times(0.3), "shape", Body.Shape.BALL));
    Drive drive = new Drive(yard).idle(14);
    assertThat(things)
        .allSatisfy(
            thing -> {
              assertThat(drive.middle(thing).y()).as(thing.name()).isBetween(1.9, 2.13);
              assertThat(drive.pieces(thing).get(0).body().orElseThrow().isAwake())
                  .as(thing.name())
                  .isFalse();
            });
    assertThat(Math.abs(drive.pieces(sheet).get(0).pose().rotation().turn(Vec3.UP).y()))
        .isGreaterThan(0.999);
    assertThat(drive.heard(Splashes.class))
        .containsExactlyInAnyOrder("Sheet", "Crate", "Stone", "Stick", "Ball");
  }

  @Test
  void whereWeightCountsAStoneSinksAndACurrentCarriesACrateOff() {
    pond("floats", Water.Floats.LIGHT_THINGS, "current", Vec3.BACK.times(0.5));
    SceneObject stone = drop("Stone", 11, Vec3.ONE.times(0.2), "mass", 50.0);
    SceneObject crate = drop("Crate", 8, Vec3.ONE.times(0.5));
    Drive drive = new Drive(yard).idle(5);
    assertThat(drive.middle(stone).y()).isCloseTo(0.1, within(0.02));
    assertThat(drive.middle(crate).z()).isBetween(1.4, 2.5);
  }

  @Test
  void aRaftRidesTheWaves() {
    SceneObject sea = pond("waveHeight", 0.6, "waveLength", 15.0);
    SceneObject raft = drop("Raft", 12, new Vec3(1, 0.2, 1));
    Drive drive = new Drive(yard).idle(3);
    Waves waves = sea.component(Water.class).orElseThrow().waves();
    DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
    for (int i = 0; i < 40; i++) {
      Vec3 at = drive.idle(0.1).middle(raft);
      heights.accept(at.y());
      assertThat(at.y() - 2)
          .isCloseTo(
              0.04 + waves.at(drive.game.world().tick() * Simulation.TICK).applyAsDouble(at),
              within(0.07));
    }
    assertThat(heights.getMax() - heights.getMin()).isGreaterThan(0.2);
  }

  @Test
  void whatFloatedFallsOnceTheWaterIsGone() {
    SceneObject pond = pond();
    SceneObject raft = drop("Raft", 12, new Vec3(1, 0.2, 1));

    yard.rule(
        "Count",
        null,
        new Timer(Timer.Repeat.ONCE, 7),
        List.of(new IsInWater(Target.of(raft), Target.of(pond))),
        new Remove(Target.of(pond)));
    assertThat(new Drive(yard).idle(9).middle(raft).y()).isCloseTo(0.1, within(0.02));
  }
}
