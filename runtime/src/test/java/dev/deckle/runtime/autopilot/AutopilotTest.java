package dev.deckle.runtime.autopilot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.runtime.Course;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Expect;
import dev.deckle.shared.playthrough.ExpectLevel;
import dev.deckle.shared.playthrough.ExpectLoss;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectQuit;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Hold;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.KeepHolding;
import dev.deckle.shared.playthrough.LetGo;
import dev.deckle.shared.playthrough.LookAtObject;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Press;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.IsNear;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.MoveTo;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutopilotTest {
  private final Course course = new Course();
  private final Yard yard = course.yard;

  private TestReport.Run run(Step... steps) {
    Playthrough playthrough =
        yard.put(new Playthrough(new Id("test"), "Test", Ref.to(yard.level()), List.of(steps)));
    Refusal.ifErrors(Validation.of(yard.project, yard));
    return Autopilot.run(yard.project, yard, playthrough, "en");
  }

  private Step[] collectAndLeave(Step... then) {
    return Stream.concat(
            Stream.concat(course.coins.stream(), Stream.of(course.exit))
                .map(object -> new WalkToObject(Yard.ref(object))),
            Stream.of(then))
        .toArray(Step[]::new);
  }

  private Compare is(String left, String right) {
    return new Compare(yard.typed(left), Comparison.EQUAL, yard.typed(right));
  }

  @Test
  void itGoesOnAcrossLevelsAndEachWinIsExpectedByItself() {
    TestReport.Run run =
        run(
            collectAndLeave(
                new ExpectWin(),
                new ExpectLevel(Ref.to(course.second)),
                new Expect(is("coins", "3")),
                new WalkToObject(Yard.ref(course.flag)),
                new ExpectWin()));
    assertThat(run.failure()).isEmpty();
    assertThat(run.won()).containsExactly("Yard", "Garden");

    assertThat(
            run(collectAndLeave(new ExpectLevel(Ref.to(course.second)), new ExpectWin())).failure())
        .startsWith("step 6 (expect to win), in “Garden”")
        .contains("expected the level to be won");
  }

  @Test
  void itFailsOnceItsLevelIsMadeUnwinnable() {
    assertThat(run(collectAndLeave(new ExpectWin())).passed()).isTrue();

    SceneObject coin = course.coins.get(1);
    yard.put(coin.with(Yard.with(coin.component(Collectible.class).orElseThrow(), "amount", 0.0)));
    TestReport.Run run = run(collectAndLeave(new ExpectWin()));
    assertThat(run.won()).isEmpty();
    assertThat(run.step()).isEqualTo(3);
    assertThat(run.failure())
        .matches(
            "step 4 \\(walk to Exit\\), in “Yard” with the player at \\(.*, -9.5\\d\\): expected to reach “Exit” at .*, but got no nearer than .* m");
  }

  @Test
  void aConditionThatFailsGivesTheValuesFound() {
    Step walk = new WalkToObject(Yard.ref(course.coins.get(0)));
    assertThat(run(walk, new Expect(is("coins", "3"))).failure())
        .contains("step 2 (expect that coins is 3)", "but coins was 1, needs 3");
    TestReport.Run waited = run(new WaitUntil(2, is("coins", "1")));
    assertThat(waited.failure()).contains("coins was 0, needs 1");
    assertThat(waited.seconds()).isEqualTo(2);
    assertThat(run(new WaitUntil(2, is("time", "1"))).seconds()).isEqualTo(1);
  }

  @Test
  void aLossFailsUnlessItIsExpected() {
    Step fall = new WalkToObject(Yard.ref(course.trap));
    assertThat(run(fall, new ExpectWin()).failure())
        .startsWith("step 1 ")
        .contains("the level was lost at");
    assertThat(run(new ExpectLoss()).failure()).contains("expected the level to be lost");
    assertThat(
            run(
                    fall,
                    new ExpectLoss(),
                    new WalkToObject(Yard.ref(course.coins.get(0))),
                    new Expect(is("coins", "1")))
                .failure())
        .isEmpty();
  }

  @Test
  void beingMovedFailsAWalkUnlessSomethingIsExpectedOfIt() {
    SceneObject portal = yard.add("Portal", new Vec3(0, 1, 4), new Zone());
    yard.rule(
        new EntersZone(Target.of(portal), Target.PLAYER),
        new MoveTo(Target.PLAYER, Target.of(portal), new Vec3(9, -1, 0), 0));
    Step enter = new WalkToObject(Yard.ref(portal));
    assertThat(run(enter).failure()).contains("the player was moved from");
    assertThat(run(enter, new ExpectNear(Yard.ref(yard.player), new Vec3(9, 1, 4), 0.5)).failure())
        .isEmpty();
  }

  @Test
  void inputsArePressedHeldAndKeptHeld() {
    Ref<InputAction> use = Ref.to(course.use);
    Step down = new Expect(is("pressed(use)", "yes"));
    Step up = new Expect(is("pressed(use)", "no"));
    TestReport.Run run =
        run(
            new Press(use),
            new Press(use),
            new Hold(use, 1),
            up,
            new Expect(is("uses", "3")),
            new KeepHolding(use),
            new WalkTo(Vec3.BACK),
            new JumpTo(Vec3.ZERO),
            down,
            new LetGo(use),
            up,
            new Expect(is("uses", "4")));
    assertThat(run.failure()).isEmpty();
    assertThat(run(new Hold(use, 1)).seconds()).isBetween(1.0, 1.02);
  }

  @Test
  void itLooksAtAndWalksUpToASolidObject() {
    SceneObject wall = yard.box("Wall", new Vec3(0, 3, 6), new Vec3(2, 6, 2), new Body());
    Drive drive = new Drive(yard).follow(new LookAtObject(Yard.ref(wall)));
    World world = drive.game.world();
    assertThat(
            world
                .presence()
                .look()
                .turn(Vec3.FORWARD)
                .distance(drive.middle(wall).minus(world.presence().eyes()).unit()))
        .isLessThan(1e-6);
    assertThat(drive.follow(new WalkToObject(Yard.ref(wall))).feet().z()).isBetween(4.5, 4.75);
  }

  @Test
  void aLoopOfRulesFailsIt() {
    Ref<Signal> echo = Ref.to(yard.declare(new Signal(Id.random(), "echo")));
    Send send = new Send(echo, Target.ANYTHING, Expression.of(0));
    yard.rule(new Timer(Timer.Repeat.ONCE, 0.5), send);
    yard.rule("Echo", null, new Hears(echo), List.of(), send);
    assertThat(run(new Wait(1)).failure()).contains("A loop was stopped", "“Echo”");
  }

  @Test
  void aLevelThatNeverStopsRestartingStillEndsIt() {
    yard.rule(new LevelStarts(), new Restart());
    assertThat(run(new WaitUntil(0.05, is("coins", "1"))).failed()).isTrue();
  }

  @Test
  void aGameThatQuitsCanStillHaveBeenWon() {
    yard.rule(new Timer(Timer.Repeat.ONCE, 0.2), new Win(), new Quit());
    assertThat(run(new WalkTo(new Vec3(0, 0, 9)), new ExpectWin(), new ExpectQuit()).failure())
        .isEmpty();
    assertThat(run(new ExpectWin(), new Wait(1)).failure()).contains("the game had quit");
  }

  @Test
  void aConditionThatUsesChanceDoesNotChangeTheGame() {
    Game game = new Drive(yard).idle(0.1).game;
    long before = game.digest();
    game.check(is("random(0, 9)", "1"));
    assertThat(game.digest()).isEqualTo(before);
  }

  @Test
  void aStepMustNameWhatIsInItsLevel() {
    assertThatThrownBy(() -> run(new WalkToObject(Yard.ref(course.flag))))
        .hasMessageContaining("“Flag” is not in the level “Yard”");
    assertThatThrownBy(() -> run(new Expect(is("Flag.x", "1"))))
        .hasMessageContaining("“Flag” is not in the level “Yard”");
    assertThatThrownBy(() -> run(new Expect(is("self.x", "1"))))
        .hasMessageContaining("has no self");
    assertThatThrownBy(
            () -> run(new Expect(new IsNear(Target.OTHER, Expression.of(1), Target.PLAYER))))
        .hasMessageContaining("means no object");
  }
}
