package dev.deckle.runtime.mechanic.land;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Relief;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StreamingTest {
  private final Yard yard = new Yard();
  private final SceneObject valley;
  private Terrain terrain = yard.put(new Terrain());

  StreamingTest() {
    yard.put(yard.level().withObjects(List.of(yard.player)));
    valley = yard.add("Valley", new Vec3(3, -1, 10), new Landscape(Ref.to(terrain), null, 0.8));
  }

  private static double altitude(Drive drive, Vec3 point) {
    return point.y() - drive.game.world().expanse().groundAt(point).orElseThrow().point().y();
  }

  private static Drive leap(Drive drive, double z) {
    drive
        .game
        .world()
        .teleport(drive.game.world().player(), Pose.ORIGIN.movedBy(new Vec3(0, 0, z)));
    return drive.idle(1);
  }

  private SceneObject crate(Vec3 at) {
    return yard.box(
        "Crate",
        at,
        Vec3.ONE.times(0.4),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "friction", 1.5));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -480, -1_000_000})
  void thePlayerWalksOverBordersAsSmoothlyAtAnyDistance(double z) {
    Drive drive = leap(new Drive(yard), z);
    for (int tick = 0; tick < 1200; tick++) {
      Vec3 before = drive.feet();
      drive.hold(0, Vec3.FORWARD);
      assertThat(before.z() - drive.feet().z()).isBetween(0.03, 0.046);
      assertThat(altitude(drive, drive.feet())).isBetween(-0.002, 0.09);
    }
    assertThat(drive.read(yard.player, Readout.DISTANCE))
        .isCloseTo(10 - drive.feet().z(), within(1e-9));
    assertThat(drive.game.world().expanse().chunks()).hasSize(25);
  }

  @Test
  void aCrateLiesStillAThousandKilometresOutAndRulesHearItLand() {
    Prefab crate = yard.prefab(crate(Vec3.ZERO));
    yard.after(1.5, new Spawn(Ref.to(crate), Target.PLAYER, new Vec3(2, 1, 0)));
    yard.rule(new Touches(Target.of(valley), Target.LAST_SPAWNED), new Win());
    Drive drive = leap(new Drive(yard), -1_000_000.3).idle(6);
    Entity lying = drive.game.world().spawns().last().orElseThrow();
    Pose pose = lying.pose();
    assertThat(altitude(drive, pose.position())).isBetween(0.19, 0.24);
    assertThat(drive.idle(1).game.wins()).isEqualTo(1);
    assertThat(lying.pose()).isEqualTo(pose);
  }

  @ParameterizedTest
  @CsvSource({"0, -300, 0", "900, -20, 0", "0, -40, -3000", "-50, -400, 9000"})
  void noBodyGoesThroughTheGroundEvenBeyondTheChunks(double x, double y, double z) {
    SceneObject crate = crate(new Vec3(0, 16, -20));
    Drive drive = new Drive(yard).idle(0.1);
    Entity entity = drive.pieces(crate).get(0);
    entity.body().orElseThrow().move(new Movement(Vec3.ZERO, new Vec3(x, y, z), Vec3.ZERO));
    double lowest = Double.POSITIVE_INFINITY;
    for (int tick = 0; tick < 200 && Math.abs(entity.middle().x()) < 70; tick++) {
      lowest = Math.min(lowest, altitude(drive, entity.middle()));
      drive.idle(0);
    }
    assertThat(lowest).isBetween(0.0, 0.5);
  }

  @Test
  void whatIsLeftBehindGoesAndComesBackTheSame() {
    SceneObject coin = yard.box("Coin", Vec3.ZERO, Vec3.ONE, new Body());
    terrain =
        yard.put(
            Yard.with(
                terrain,
                "scatter",
                List.of(
                    Yard.with(new Scatter(), "prefab", Ref.to(yard.prefab(coin)), "from", -1e6))));
    Drive drive = new Drive(yard).idle(0.5);
    World world = drive.game.world();
    Supplier<Set<Pose>> coins =
        () -> world.with(Body.class).stream().map(Entity::pose).collect(Collectors.toSet());
    Set<Pose> first = coins.get();
    for (int step = -300; step <= 300; step++) {
      world.teleport(
          world.player(), Pose.ORIGIN.movedBy(new Vec3(0, 60, 10.0 * (Math.abs(step) - 300))));
      drive.idle(0);
      assertThat(world.expanse().chunks()).hasSize(25);
      assertThat(world.with(Body.class)).hasSizeBetween(100, 150);
    }
    drive.idle(1);
    assertThat(coins.get()).isEqualTo(first);
  }

  @Test
  void anEditOfTheTerrainIsUnderfootAtOnce() {
    Drive drive = new Drive(yard).idle(1);
    double before = drive.feet().y();
    yard.put(Yard.with(terrain, "relief", Yard.with(new Relief(), "height", 60.0)));
    drive.game.update(yard.project);
    assertThat(drive.idle(1).feet().y()).isGreaterThan(before + 5);
    assertThat(altitude(drive, drive.feet())).isBetween(0.0, 0.1);
  }
}
