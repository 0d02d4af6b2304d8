package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.move.Arrives;
import dev.deckle.shared.component.move.IsMoving;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.move.SendMover;
import dev.deckle.shared.component.move.StartMover;
import dev.deckle.shared.component.move.StopMover;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.timeline.Easing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingTest {
  private static final Mover STEADY =
      Yard.with(new Mover(), "easing", Easing.LINEAR, "endWait", 0.0);
  private static final List<Vec3> CORNER = List.of(new Vec3(4, 0, 0), new Vec3(4, 0, 3));
  private static final Vec3 ALOFT = new Vec3(0, 9, 0);

  private final Yard yard = new Yard();

  private static void isNear(Vec3 actual, Vec3 expected, double slack) {
    assertThat(actual.distance(expected)).as("%s is near %s", actual, expected).isLessThan(slack);
  }

  private static List<Object> arrivals(Drive drive) {
    return Lists.ofType(drive.events, SimEvent.Happened.class).stream()
        .filter(event -> event.kind() == Arrives.class)
        .map(SimEvent.Happened::topic)
        .toList();
  }

  @Test
  void itGoesThereAndBackAlongItsOwnAxesAndWaits() {
    SceneObject bird =
        yard.add(
            "Bird", ALOFT, Yard.with(STEADY, "points", CORNER, "pointWait", 0.5, "endWait", 1.0));
    yard.put(bird.placed(new Placement(ALOFT, new Vec3(0, 90, 0), Vec3.ONE.times(5))));
    Drive drive = new Drive(yard);
    isNear(drive.idle(2.4).at(bird), new Vec3(0, 9, -4), 1e-6);
    isNear(drive.idle(2.5).at(bird), new Vec3(3, 9, -4), 1e-6);
    isNear(drive.idle(4.5).at(bird), ALOFT, 1e-6);
    assertThat(arrivals(drive))
        .containsExactly(
            Arrives.Point.BETWEEN, Arrives.Point.END, Arrives.Point.BETWEEN, Arrives.Point.START);
  }

  @Test
  void aLoopComesRoundAndFacesAheadWhileOnceStaysAtItsEnd() {
    SceneObject looping =
        yard.add(
            "Loop",
            ALOFT,
            Yard.with(
                STEADY,
                "points",
                CORNER,
                "travels",
                Mover.Travels.LOOP,
                "faces",
                Mover.Faces.MINUS_Z));
    SceneObject once =
        yard.add(
            "Once",
            ALOFT,
            Yard.with(
                STEADY, "points", CORNER, "travels", Mover.Travels.ONCE, "easing", Easing.EASE_IN));
    Drive drive = new Drive(yard).idle(1.75);
    assertThat(drive.read(once, Readout.PROGRESS)).isCloseTo(0.25, within(0.01));
    drive.idle(5.25);
    isNear(drive.at(looping), new Vec3(2, 9, 0), 0.05);
    isNear(drive.pieces(looping).get(0).pose().ahead().direction(), Vec3.RIGHT, 0.01);
    isNear(drive.at(once), new Vec3(4, 9, 3), 1e-6);
    assertThat(drive.game.check(new IsMoving(Target.of(once))).holds()).isFalse();
    assertThat(drive.read(looping, Readout.MOVING)).isEqualTo(1);
  }

  @Test
  void rulesStartStopAndSendItEvenWhileItIsUnderWay() {
    SceneObject lift =
        yard.add("Lift", ALOFT, Yard.with(STEADY, "points", CORNER, "startsMoving", false));
    Target target = Target.of(lift);
    yard.after(1, new StartMover(target));
    yard.after(2, new StopMover(target));
    yard.after(3, new SendMover(target, Expression.of(99)));
    yard.after(5, new SendMover(target, Expression.of(0)));
    yard.rule(new Arrives(target, Arrives.Point.START), new Win());
    Drive drive = new Drive(yard);
    isNear(drive.idle(1).at(lift), ALOFT, 1e-9);
    isNear(drive.idle(2).at(lift), new Vec3(2, 9, 0), 1e-6);
    isNear(drive.idle(2).at(lift), new Vec3(4, 9, 2), 0.05);
    assertThat(drive.game.outcome()).isEmpty();
    isNear(drive.idle(5).at(lift), ALOFT, 1e-6);
    assertThat(arrivals(drive))
        .containsExactly(Arrives.Point.BETWEEN, Arrives.Point.BETWEEN, Arrives.Point.START);
    assertThat(drive.game.outcome()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"6, 0", "0, 6", "5, -5"})
  void itCarriesThePlayerAndACrate(double along, double up) {
    Vec3 way = new Vec3(along, up, 0);
    yard.box(
        "Raft",
        ALOFT.minus(Vec3.UP.times(0.1)),
        new Vec3(4, 0.2, 4),
        new Body(),
        Yard.with(new Mover(), "points", List.of(way), "travels", Mover.Travels.ONCE));
    yard.put(yard.player.placed(new Placement().at(ALOFT)));
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(0, 9.26, 1.2),
            Vec3.ONE.times(0.5),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 2000.0));
    Drive drive = new Drive(yard).idle(0.1);
    for (int tick = 0; tick < 400; tick++) {
      assertThat(drive.idle(0).game.world().presence().bearing().grounded())
          .as("tick %s", tick)
          .isTrue();
    }
    isNear(drive.feet(), ALOFT.plus(way), 0.05);
    isNear(drive.at(crate), new Vec3(0, 9.26, 1.2).plus(way), 0.1);
  }

  @Test
  void aTurntableTakesThePlayerAndACrateRound() {
    SceneObject table =
        yard.box("Table", ALOFT.minus(Vec3.UP.times(0.1)), new Vec3(6, 0.2, 6), new Body());
    yard.put(yard.player.placed(new Placement().at(new Vec3(2, 9, 0))));
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(-2, 9.26, 0),
            Vec3.ONE.times(0.5),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    yard.after(
        0.3,
        Yard.with(new Turn(), "object", Target.of(table), "angle", Expression.of(90), "time", 4.0));
    Drive drive = new Drive(yard).idle(5);
    isNear(drive.feet(), new Vec3(0, 9, -2), 0.05);
    isNear(drive.at(crate), new Vec3(0, 9.26, 2), 0.15);
  }

  @Test
  void aJumpOnAMoverLandsWhereItLeft() {
    SceneObject raft =
        yard.box(
            "Raft",
            ALOFT.minus(Vec3.UP.times(0.1)),
            new Vec3(2, 0.2, 2),
            new Body(),
            Yard.with(STEADY, "points", List.of(new Vec3(20, 0, 0))));
    yard.put(yard.player.placed(new Placement().at(ALOFT)));
    Drive drive = new Drive(yard);
    assertThat(drive.jumpHeight()).isGreaterThan(1);
    isNear(drive.feet(), drive.at(raft).plus(Vec3.UP.times(0.1)), 0.1);
  }

  @Test
  void aMovingWallPushesThePlayerAheadOfIt() {
    yard.box(
        "Wall",
        new Vec3(-2, 1.1, 0),
        new Vec3(0.2, 2, 4),
        new Body(),
        Yard.with(
            STEADY,
            "points",
            List.of(new Vec3(6, 0, 0)),
            "travels",
            Mover.Travels.ONCE,
            "speed",
            5.0));
    isNear(new Drive(yard).idle(2).feet(), new Vec3(4.41, 0, 0), 0.08);
  }

  @Test
  void aLiveEditOfThePathBeginsItAgain() {
    SceneObject bird = yard.add("Bird", ALOFT, STEADY);
    Drive drive = new Drive(yard).idle(1);
    yard.put(bird.with(STEADY.withPoints(List.of(new Vec3(0, 0, 4)))));
    drive.game.update(yard.project);
    isNear(drive.idle(1).at(bird), new Vec3(0, 9, 2), 1e-6);
  }
}
