package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.IsDropped;
import dev.deckle.shared.component.hand.IsGrabbed;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.ThrowAt;
import dev.deckle.shared.playthrough.TurnOver;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Picks things up on real physics, through input alone. */
class HoldingTest {
  private final Yard yard = new Yard();
  private Drive drive;
  private Vec3 look = Vec3.FORWARD;
  private Vec3 move = Vec3.ZERO;
  private Hand.Adjustment adjustment = Hand.Adjustment.NONE;

  private static Body loose(double mass) {
    return Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", mass);
  }

  /** On a plinth in front of the player. */
  private SceneObject thing(double size, double mass, Component... more) {
    yard.box("Plinth", new Vec3(0, 0.25, -1.2), new Vec3(0.3, 0.5, 0.3), new Body());
    SceneObject thing =
        yard.box(
            "Thing",
            new Vec3(0, 0.51 + size / 2, -1.2),
            Vec3.ONE.times(size),
            loose(mass),
            new Holdable());
    for (Component component : more) {
      thing = yard.put(thing.with(component));
    }
    return thing;
  }

  private void take(SceneObject thing) {
    drive = new Drive(yard).idle(0.3);
    look = drive.middle(thing).minus(eyes());
    play(0.1, true);
    assertThat(drive.read(thing, Readout.HELD)).isEqualTo(1);
    look = Vec3.FORWARD;
    play(3, true);
  }

  private void play(double seconds, boolean grip) {
    for (int i = 0; i < Math.max(1, Simulation.ticks(seconds)); i++) {
      InputFrame frame = InputFrame.untracked(Quat.facing(look), 0, move, Set.of(), grip);
      drive.events.addAll(
          drive.game.step(frame.withHands(frame.hand().with(adjustment), Hand.ABSENT)));
    }
  }

  private Vec3 eyes() {
    return drive.game.world().presence().sights();
  }

  private Vec3 grip() {
    return drive.game.world().hands().using(0).orElseThrow().point();
  }

  private double offSight() {
    return grip().minus(eyes()).without(look.unit()).length();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.5, 5, 50})
  void itComesToRestOnTheLineOfSightAndStaysStillAgainstAWall(double mass) {
    SceneObject thing = thing(0.1 + mass / 200, mass);
    yard.box("Wall", new Vec3(0.9, 1.5, 0), new Vec3(0.02, 3, 1), new Body());
    take(thing);
    assertThat(offSight()).isLessThan(0.001);
    assertThat(drive.pieces(thing).get(0).speed()).isLessThan(0.001);
    look = new Vec3(1, 0, -1);
    adjustment = adjustment.stretched(-9);
    play(2, true);
    look = Vec3.RIGHT;
    play(2, true);
    adjustment = adjustment.stretched(9);
    play(4, true);
    Vec3 pressed = drive.middle(thing);
    for (int i = 0; i < 450; i++) {
      play(0, true);
      assertThat(drive.middle(thing).distance(pressed)).isLessThan(0.002);
    }
    // By a face or by a corner.
    assertThat((0.89 - pressed.x()) / (0.1 + mass / 200)).isBetween(0.5, 0.9);
    assertThat(drive.read(thing, Readout.HELD)).isEqualTo(1);
  }

  @Test
  void aHeavyThingLagsButIsKeptThroughASuddenTurn() {
    List<Double> lags = new ArrayList<>();
    for (double mass : List.of(0.5, 50.0)) {
      HoldingTest trial = new HoldingTest();
      trial.take(trial.thing(0.2, mass));
      trial.look = Vec3.BACK;
      trial.play(0.25, true);
      lags.add(trial.grip().z());
      trial.play(4, true);
      assertThat(trial.offSight()).isLessThan(0.01);
      assertThat(trial.grip().z()).isGreaterThan(1);
    }
    assertThat(lags.get(0)).isGreaterThan(lags.get(1) + 1);
  }

  @Test
  void itTurnsWithTheViewAndTheWristAndFollowsTheWheel() {
    SceneObject thing = thing(0.2, 1);
    take(thing);
    Entity entity = drive.pieces(thing).get(0);
    Quat before = entity.pose().rotation();
    double away = grip().distance(eyes());
    look = Vec3.RIGHT;
    adjustment = adjustment.stretched(-0.5);
    play(1.5, true);
    assertThat(grip().distance(eyes())).isCloseTo(away - 0.5, within(0.002));
    assertThat(
            entity
                .pose()
                .rotation()
                .times(before.inverse())
                .radians()
                .distance(Vec3.UP.times(-Math.PI / 2)))
        .isLessThan(0.01);
    before = entity.pose().rotation();
    Vec3 middle = entity.middle();
    adjustment = adjustment.twisted(Quat.around(Vec3.RIGHT, 90));
    play(1.5, true);
    assertThat(
            entity
                .pose()
                .rotation()
                .times(before.inverse())
                .radians()
                .distance(Vec3.BACK.times(Math.PI / 2)))
        .isLessThan(0.01);
    assertThat(entity.middle().distance(middle)).isLessThan(0.002);
  }

  @Test
  void lettingGoInASwingThrowsIt() {
    SceneObject thing = thing(0.1, 0.5);
    take(thing);
    for (int i = 0; i < 25; i++) {
      look = Quat.around(Vec3.UP, -3).turn(look);
      play(0, true);
    }
    double speed = drive.pieces(thing).get(0).speed();
    play(0, false);
    assertThat(drive.pieces(thing).get(0).speed()).isGreaterThan(5).isCloseTo(speed, within(0.1));
    assertThat(drive.heard(IsDropped.class)).containsExactly("Thing");
  }

  @Test
  void nothingIsFlailedOrThrownThroughAThinWall() {
    Random random = new Random(5);
    for (int round = 0; round < 12; round++) {
      HoldingTest trial = new HoldingTest();
      SceneObject thing = trial.thing(0.02 + 0.02 * (round % 4), 0.05 + round);
      trial.yard.box("Wall", new Vec3(1.1, 10, 0), new Vec3(0.01, 20, 60), new Body());
      trial.take(thing);
      for (int swing = 0; swing < 14; swing++) {
        trial.look =
            new Vec3(swing % 2 == 0 ? -1 : 1, random.nextDouble() - 0.5, -random.nextDouble());
        trial.adjustment = trial.adjustment.stretched(random.nextDouble() * 2 - 0.7);
        trial.play(swing == 13 ? 0.1 + 0.01 * round : 0.3, true);
        assertThat(trial.drive.middle(thing).x()).isLessThan(1.1);
      }
      trial.play(1, false);
      assertThat(trial.drive.middle(thing).x()).isLessThan(1.1);
    }
  }

  @Test
  void whatIsLeftBehindAWallIsLetGo() {
    SceneObject thing = thing(0.4, 2);
    yard.box("Bars", new Vec3(2.4, 1.5, -0.5), new Vec3(3, 3, 0.05), new Body());
    yard.box("Stop", new Vec3(1.5, 1.5, -2), new Vec3(0.05, 3, 3), new Body());
    take(thing);
    move = Vec3.RIGHT;
    play(1.5, true);
    assertThat(drive.heard(IsDropped.class)).containsExactly("Thing");
    assertThat(drive.middle(thing).x()).isLessThan(1.5);
  }

  @Test
  void nothingIsTakenThroughAWallOrFromUnderfoot() {
    SceneObject thing = thing(0.2, 1);
    yard.box("Wall", new Vec3(0, 1.5, -0.7), new Vec3(3, 3, 0.02), new Body());
    yard.box("Tray", new Vec3(0, 0.05, 1.2), new Vec3(1, 0.1, 1), loose(2), new Holdable());
    drive = new Drive(yard);
    look = drive.middle(thing).minus(eyes());
    play(0.2, true);
    drive.follow(new WalkTo(new Vec3(0, 0, 1.2)), new Wait(0.3));
    assertThat(drive.feet().y()).isGreaterThan(0.05);
    look = new Vec3(0, -1, -0.1);
    play(0.2, true);
    assertThat(drive.heard(IsGrabbed.class)).isEmpty();
  }

  @Test
  void thePlayerCannotLiftThemselvesOnSomethingThatLiesOnWhatTheyHold() {
    yard.put(Yard.with(yard.player, "placement", new Placement().at(Vec3.UP.times(0.25))));
    SceneObject tray =
        yard.box("Tray", Vec3.UP.times(0.05), new Vec3(2, 0.1, 2), loose(2), new Holdable());
    yard.box("Board", Vec3.UP.times(0.16), new Vec3(0.7, 0.1, 0.7), loose(1));
    drive = new Drive(yard).idle(0.6);
    look = new Vec3(0, -1.7, -0.6);
    play(0.2, true);
    assertThat(drive.read(tray, Readout.HELD)).isEqualTo(1);
    for (int i = 0; i < 200; i++) {
      adjustment = adjustment.stretched(-0.005);
      play(0, true);
      assertThat(drive.feet().y()).isLessThan(0.5);
    }
    assertThat(drive.read(tray, Readout.HELD)).isZero();
  }

  @Test
  void whatIsRemovedFreesTheHand() {
    SceneObject thing = thing(0.2, 1);
    yard.after(4, new Remove(Target.of(thing)));
    take(thing);
    play(1, true);
    assertThat(drive.game.world().hands().touch(0)).isEmpty();
    assertThat(drive.heard(IsDropped.class)).containsExactly("Thing");
  }

  @Test
  void aCutLeavesThePieceUnderTheGripInTheHandEvenIfItIsTheSmaller() {
    SceneObject thing = thing(0.4, 2, new Cuttable());
    take(thing);
    Vec3 held = grip();
    drive.cut(
        thing, held.towards(drive.middle(thing), 0.4), drive.middle(thing).minus(held).unit());
    play(2, true);
    Entity kept = drive.game.world().hands().using(0).orElseThrow().entity();
    assertThat(kept.isOffcut()).isTrue();
    assertThat(grip().distance(held)).isLessThan(0.01);
    assertThat(drive.middle(thing).y()).isLessThan(1);
  }

  @Test
  void aTrackedHandTakesWhatItTouchesAndHandsItToTheOther() {
    SceneObject thing = thing(0.2, 1);
    drive = new Drive(yard).idle(0.3);
    Vec3 start = drive.middle(thing);
    Pose top = Pose.ORIGIN.movedBy(start.plus(Vec3.UP.times(0.12)).minus(eyes()));
    for (int i = 0; i < 180; i++) {
      Vec3 lift = Vec3.UP.times(Math.min(i, 120) / 180.0);
      drive.game.step(
          InputFrame.idle(Quat.NONE)
              .withHands(
                  Hand.tracked(top.movedBy(lift), false, i < 90),
                  Hand.tracked(top.movedBy(lift), false, i > 60)));
    }
    assertThat(drive.game.world().hands().using(1)).isPresent();
    assertThat(drive.middle(thing).distance(start.plus(Vec3.UP.times(2 / 3.0)))).isLessThan(0.03);
  }

  @ParameterizedTest
  @ValueSource(doubles = {2.5, 4, 6})
  void aPlaythroughCarriesAndThrows(double away) {
    SceneObject thing = thing(0.1, 0.4);
    SceneObject mark = yard.box("Mark", new Vec3(away, 2, 1), new Vec3(0.1, 0.3, 0.3), new Body());
    yard.rule(new Touches(Target.of(mark), Target.of(thing)), new Win());
    Vec3 shelf = new Vec3(-1, 1, 0);
    drive = new Drive(yard).follow(new Grab(Yard.ref(thing)), new TurnOver(), new CarryTo(shelf));
    assertThat(drive.middle(thing).distance(shelf)).isLessThan(0.03);
    drive.follow(
        new Grab(Yard.ref(thing)), new ThrowAt(mark.placement().position()), new ExpectWin());
  }

  @Test
  void itKeepsToTheLineOfSightWhileThePlayerSidesteps() {
    SceneObject thing = thing(0.1, 0.5);
    take(thing);
    move = Vec3.RIGHT;
    play(1, true);
    assertThat(drive.middle(thing).x()).isCloseTo(eyes().x(), within(0.01));
  }
}
