package dev.deckle.runtime.mechanic.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Track;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.flight.Bounces;
import dev.deckle.shared.component.flight.ComesToRest;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.IsLaunched;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.SetFlight;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.water.Splashes;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.LeavesZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Shoot;
import dev.deckle.shared.playthrough.Steer;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlyingTest {
  private static final Projectile STONE =
      Yard.with(new Projectile(), "drag", 0.0, "lift", 0.0, "drawBack", 0.0);

  private final Yard yard = new Yard();
  private SceneObject bolt =
      yard.box("Bolt", new Vec3(0, 1, 0), new Vec3(0.1, 0.1, 1), new Projectile());

  FlyingTest() {
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(), "view", Player.View.FOLLOW)));
  }

  private SceneObject overLand(Projectile settings) {
    Terrain terrain = yard.put(new Terrain());
    yard.put(
        yard.level()
            .withObjects(
                yard.level().objects().stream()
                    .filter(each -> !each.id().equals(yard.ground.id()))
                    .toList()));
    bolt = yard.put(bolt.placed(new Placement().at(new Vec3(0, 15, 0))).with(settings));
    return yard.add(
        "Valley",
        Vec3.ZERO,
        new Landscape(Ref.to(terrain), null, 0.8),
        Yard.with(new Water(), "endless", true));
  }

  private double range(Projectile settings, boolean boosts) {
    yard.put(bolt.with(settings));
    return new Drive(yard)
        .follow(new Shoot(0, 20, 1), new Steer(0, 0, 120, boosts))
        .read(bolt, Readout.DISTANCE);
  }

  @Test
  void withNoAirItFliesAParabolaAndThePlayerGoesAlong() {
    yard.put(bolt.with(STONE));
    Drive drive = new Drive(yard).follow(new Shoot(20, 40, 0.5), new Steer(-30, 0, 2, false));
    Vec3 expected = new Vec3(0, 1 - 9.81 * 2, 0).plus(new Course(20, 40).direction().times(30 * 2));
    assertThat(drive.at(bolt).distance(expected)).isLessThan(0.15);
    assertThat(drive.game.world().player().middle().distance(drive.at(bolt))).isLessThan(0.02);
    assertThat(drive.heard(IsLaunched.class)).containsExactly("Bolt");
  }

  @Test
  void theAimKeepsToItsStopsAndTurnsTheLauncherAndTheChargeSwings() {
    SceneObject bow = yard.add("Bow", new Vec3(0, 1, 2));
    yard.put(bolt.with(Yard.with(new Projectile(), "launcher", Yard.ref(bow))));
    Drive drive = new Drive(yard).hold(3, new Vec3(1, 0, 0));
    assertThat(drive.read(bow, Readout.FACING)).isEqualTo(35);
    assertThat(drive.hold(1, new Vec3(-1, 0, 0)).read(bolt, Readout.FACING))
        .isCloseTo(0, within(0.01));
    assertThat(drive.hold(1.8, Vec3.ZERO, InputFrame.JUMP).read(bolt, Readout.CHARGE))
        .isCloseTo(0.5, within(1e-6));
    assertThat(
            drive
                .at(bolt)
                .distance(new Vec3(0, 1, 2).plus(new Course(0, 18).direction().times(2 - 0.3))))
        .isLessThan(1e-3);
    assertThat(drive.idle(0.05).read(bolt, Readout.FLYING)).isEqualTo(1);
  }

  @Test
  void dragShortensAFlightAndLiftAndThrustLengthenIt() {
    overLand(STONE);
    Projectile blunt = Yard.with(STONE, "drag", 0.08, "bounce", 0.0, "friction", 2.0);
    Projectile winged = Yard.with(blunt, "lift", 3.0, "glide", 20.0);
    assertThat(
            List.of(
                range(Yard.with(blunt, "drag", 0.5), false),
                range(blunt, false),
                range(winged, false),
                range(winged, true)))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void steeringTurnsItAndNeverAddsEnergy() {
    Random random = new Random(3);
    Projectile glider =
        Yard.with(new Projectile(), "drag", 0.0, "lift", 20.0, "glide", 1000.0, "steering", 360.0);
    Vec3 velocity = new Vec3(0, 0, -60);
    double height = 0;
    for (int turn = 0; turn < 40; turn++) {
      Vec3 wish = new Course(random.nextDouble(-60, 60), random.nextDouble(-30, 20)).direction();
      for (int tick = 0; tick < 180; tick++) {
        velocity = glider.flown(velocity, wish, false, Vec3.UP.times(-9.81), Simulation.TICK);
        height += velocity.y() * Simulation.TICK;
      }
      assertThat(velocity.unit().distance(wish)).isLessThan(0.02);
      assertThat(velocity.dot(velocity) / 2 + 9.81 * height).isLessThan(60 * 60 / 2.0 + 1);
    }
  }

  @Test
  void itBouncesDownTheValleyRestsAndIsReloaded() {
    SceneObject valley = overLand(STONE);
    Variable bumps = yard.variable("bumps");
    yard.rule(
        "Bump",
        null,
        new Bounces(Target.of(bolt), Target.of(valley)),
        List.of(),
        new SetVariable(Ref.to(bumps), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
    yard.after(40, new WorkProjectile(WorkProjectile.Order.RELOAD, Target.of(bolt)));
    Drive drive = new Drive(yard).follow(new Shoot(0, 30, 1), new Steer(0, 0, 38, false));
    assertThat(drive.heard(ComesToRest.class)).containsExactly("Bolt");
    assertThat(drive.number(bumps)).isGreaterThan(1).isEqualTo(drive.read(bolt, Readout.BOUNCES));
    assertThat(drive.read(bolt, Readout.ALTITUDE)).isCloseTo(0.3, within(0.02));
    drive.idle(40.1 - drive.game.time());
    assertThat(drive.feet().horizontal().length()).isLessThan(0.01);
    assertThat(drive.follow(new Shoot()).heard(IsLaunched.class)).hasSize(2);
  }

  @Test
  void atFullSpeedItPassesNeitherAThinWallNorARidge() {
    overLand(
        Yard.with(STONE, "fullSpeed", Projectile.FASTEST, "traverse", 90.0, "lowestAim", -20.0));
    yard.box("Wall", new Vec3(0, 60, -45), new Vec3(10, 10, 0.02), new Body());
    Drive drive = new Drive(yard).follow(new Shoot(0, 45, 1), new Steer(0, 0, 0.1, false));
    assertThat(drive.at(bolt).z()).isGreaterThan(-45);
    drive = new Drive(yard).follow(new Shoot(70, -10, 1));
    for (int tick = 0; tick < 20; tick++) {
      assertThat(drive.idle(0).read(bolt, Readout.ALTITUDE)).isPositive();
    }
    assertThat(drive.read(bolt, Readout.BOUNCES)).isPositive();
  }

  @Test
  void atFullSpeedItMissesNoThinZoneOrCoinAndTakesNoneOnTheWayBack() {
    yard.put(
        bolt.placed(new Placement().at(new Vec3(0, 50, 0)))
            .with(Yard.with(STONE, "fullSpeed", Projectile.FASTEST, "lowestAim", -20.0)));
    for (int i = 0; i < 4; i++) {
      yard.add("Gate", new Vec3(0, 50, -30 - 1.3 * i), new Zone(new Vec3(4, 4, 0.05)));
      yard.box("Coin", new Vec3(0, 50, -40 - 2.3 * i), Vec3.ONE.times(0.1), new Collectible());
    }
    yard.box("Coin aside", new Vec3(3, 50, -40), Vec3.ONE.times(0.1), new Collectible());
    yard.add("Gate aside", new Vec3(3, 50, -30), new Zone(new Vec3(4, 4, 0.05)));
    yard.after(3, new WorkProjectile(WorkProjectile.Order.RELOAD, Target.of(bolt)));

    Drive drive = new Drive(yard).follow(new Shoot(0, 0, 1), new Steer(0, 0, 0.5, false)).idle(2);

    assertThat(drive.feet().horizontal().length()).isLessThan(0.01);
    assertThat(drive.heard(IsCollected.class)).hasSize(4).containsOnly("Coin");
    assertThat(drive.heard(EntersZone.class)).hasSize(4).containsOnly("Gate");
    assertThat(drive.heard(LeavesZone.class)).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource({"2, true", "50, false"})
  void waterSkipsAFlatShotAndStopsASteepOne(double pitch, boolean skips) {
    yard.put(bolt.with(STONE));
    yard.add("Sea", new Vec3(0, 0.5, 0), Yard.with(new Water(), "endless", true));
    Drive drive = new Drive(yard).follow(new Shoot(0, pitch, 1), new Steer(0, 0, 60, false));
    assertThat(drive.heard(Splashes.class)).contains("Bolt");
    assertThat(drive.read(bolt, Readout.BOUNCES) > 0).isEqualTo(skips);
    assertThat(drive.read(bolt, Readout.LANDED)).isEqualTo(1);
  }

  @Test
  void rulesAloneCanAimLaunchAndBoostOneThatKnocksACrateOver() {
    Target it = Target.of(bolt);
    yard.put(
        bolt.placed(new Placement().at(new Vec3(0, 1, -3)))
            .with(Yard.with(STONE, "ridden", false)));
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(0, 1, -13),
            new Vec3(1, 2, 1),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    yard.after(
        0.1,
        new SetFlight(SetFlight.How.SET, SetFlight.State.PITCH, it, Expression.of(5)),
        new SetFlight(SetFlight.How.SET, SetFlight.State.CHARGE, it, Expression.of(0)),
        new WorkProjectile(WorkProjectile.Order.LAUNCH, it));
    yard.rule(
        new IsLaunched(it),
        new SetFlight(SetFlight.How.RAISE, SetFlight.State.SPEED, it, Expression.of(10)));
    Drive drive = new Drive(yard).idle(0.2);
    assertThat(drive.read(bolt, Readout.SPEED)).isCloseTo(25, within(0.2));
    assertThat(drive.read(bolt, Readout.PITCH)).isBetween(0.5, 5.0);
    assertThat(drive.idle(1).at(crate).z()).isLessThan(-15);
    assertThat(drive.feet().horizontal()).isEqualTo(Vec3.ZERO);
  }

  @Test
  void aRecordedFlightBecomesStepsThatFlyItAgain() {
    overLand(new Projectile());
    yard.rule(
        "Far",
        null,
        new BecomesTrue(),
        List.of(
            new Compare(yard.typed("player.distance"), Comparison.AT_LEAST, Expression.of(220))),
        new Win());
    Drive drive = new Drive(yard);
    Track track = new Track(drive.game);
    for (int tick = 0; tick < 1500 && drive.game.wins() == 0; tick++) {
      track.step(
          InputFrame.untracked(
              new Course(3 * Math.sin(tick / 60.0), 0).rotation(),
              0,
              Vec3.ZERO,
              Set.of(),
              (tick > 10 && tick < 115) || tick > 250));
    }
    Transcriber.Tried tried =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(tried.result().failure()).isEmpty();
    assertThat(tried.playthrough().steps())
        .hasAtLeastOneElementOfType(Shoot.class)
        .hasAtLeastOneElementOfType(ExpectWin.class);
  }
}
