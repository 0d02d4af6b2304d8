package dev.deckle.runtime.autopilot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Course;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays as unsteadily as a person does, and runs the steps that are made of it. */
class TranscriberTest {
  private final Course course = new Course();
  private final Yard yard = course.yard;
  private final Random hand = new Random(4);
  private Game game;
  private Track track;
  private Quat look = Quat.NONE;

  private void begin() {
    game = new Drive(yard).game;
    track = new Track(game);
    hold(0.7, Vec3.ZERO);
  }

  private void hold(double seconds, Vec3 move, String... actions) {
    for (int i = 0; i < Simulation.ticks(seconds); i++) {
      track.step(InputFrame.untracked(look, 0, move, Set.of(actions), false));
    }
  }

  /** In swerves, until the player is there or the attempt is over. */
  private void head(Vec3 goal) {
    World world = game.world();
    for (int i = 0;
        i < 300
            && game.world() == world
            && !game.outcome().equals(Optional.of(LevelEnds.Outcome.LOST));
        i++) {
      Vec3 way = goal.minus(world.player().pose().position()).horizontal();
      if (way.length() < 0.3) {
        break;
      }
      look = Quat.around(Vec3.UP, hand.nextDouble(-25, 25)).times(Quat.facing(way));
      hold(0.07, Vec3.FORWARD);
    }
    hold(hand.nextDouble(0.6, 1), Vec3.ZERO);
  }

  private List<String> sentences() {
    Transcriber.Tried best =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(best.result().failure()).isEmpty();
    assertThat(Validation.of(yard.project.with(best.playthrough()), yard))
        .noneMatch(Problem::isError);
    return best.playthrough().steps().stream().map(new Sentences(yard.project)::whole).toList();
  }

  @Test
  void aPlayAcrossTwoLevelsBecomesAFewStepsThatNameObjects() {
    begin();
    course.coins.forEach(coin -> head(coin.placement().position()));
    head(course.exit.placement().position());
    head(course.flag.placement().position());
    head(Vec3.ZERO);
    assertThat(sentences())
        .containsExactly(
            "walk to Coin",
            "walk to Coin",
            "walk to Coin",
            "walk to Exit",
            "expect to win",
            "expect to be in Garden",
            "walk to Flag",
            "expect to win",
            "wait up to 15 s until coins is 3");
  }

  @Test
  void lossesPressesAndHoldsAreKeptButWhatWasRestartedIsNot() {
    String use = course.use.id().text();
    begin();
    head(new Vec3(0, 0, 9));
    game.restart();
    head(course.trap.placement().position());
    hold(0.1, Vec3.ZERO, use);
    hold(0.2, Vec3.ZERO);
    hold(1, Vec3.ZERO, use);
    hold(0.2, Vec3.ZERO);
    hold(0.5, Vec3.BACK, use);
    hold(0.1, Vec3.ZERO);
    assertThat(sentences())
        .startsWith("walk to Trap", "expect to lose")
        .containsSubsequence("press use", "hold use for 1 s", "keep holding use", "let go of use")
        .endsWith("wait up to 15 s until uses is 3");
  }

  @Test
  void crouchesAndShortPressesAreKept() {
    Curve down =
        yard.put(
            new Curve(
                Id.random(), "Crouch", List.of(new Key(), new Key(0.2, -0.8, Key.Tangent.FLAT))));
    Curve up =
        yard.put(
            new Curve(
                Id.random(),
                "Stand",
                List.of(new Key(0, -0.8, Key.Tangent.FLAT), new Key(0.2, 0, Key.Tangent.FLAT))));
    begin();
    hold(0.5, Vec3.BACK, InputFrame.CROUCH);
    assertThat(sentences())
        .as("of a player who cannot crouch")
        .containsExactly("walk to (0, 0, 2) m");
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "crouchCurve",
                Ref.to(down),
                "standCurve",
                Ref.to(up))));
    yard.box("Pipe", new Vec3(0, 1.3, 1.5), new Vec3(9, 0.4, 0.4), new Body());
    yard.box("Kerb", new Vec3(0, 0.2, 6.5), new Vec3(9, 0.4, 4), new Body());
    begin();
    hold(1.5, Vec3.BACK, InputFrame.CROUCH);
    hold(0.5, Vec3.ZERO);
    hold(0.2, Vec3.BACK, InputFrame.JUMP);
    hold(0.6, Vec3.BACK);
    assertThat(sentences())
        .containsSubsequence("crouch", "stand up")
        .anyMatch(step -> step.endsWith("with a press of 0.2 s"));
  }

  @Test
  void itWaitsAsThePlayerDidWhereHurryingFails() {
    SceneObject fire = yard.add("Fire", new Vec3(0, 1, 3), new Zone());
    SceneObject goal = yard.add("Goal", new Vec3(0, 1, 7), new Zone());
    yard.rule(new EntersZone(Target.of(fire), Target.PLAYER), new Lose());
    yard.rule(new Timer(Timer.Repeat.ONCE, 3), new Remove(Target.of(fire)));
    yard.rule(new EntersZone(Target.of(goal), Target.PLAYER), new Win());
    begin();
    hold(2.5, Vec3.ZERO);
    head(goal.placement().position());
    assertThat(sentences())
        .startsWith("wait up to 15 s until time is at least 3.2")
        .endsWith("expect to win")
        .hasSizeLessThan(7);
  }

  @Test
  void anIdleHopIsLeftOutButAJumpOverATrapIsKept() {
    begin();
    hold(1, Vec3.BACK, InputFrame.JUMP);
    assertThat(sentences()).containsExactly("walk to (0, 0, 4) m");

    yard.rule(
        new EntersZone(
            Target.of(yard.add("Wire", new Vec3(0, 0.6, 1.5), new Zone(new Vec3(9, 1, 0.2)))),
            Target.PLAYER),
        new Lose());
    begin();
    hold(1, Vec3.BACK, InputFrame.JUMP);
    assertThat(sentences()).first().asString().startsWith("jump to");
  }

  @Test
  void aVariableThatCannotComeOutTheSameIsLeftOut() {
    yard.rule(
        "Measure",
        null,
        new IsCollected(),
        List.of(),
        new SetVariable(
            Ref.to(yard.variable("when")),
            Target.SELF,
            SetVariable.Change.SET,
            yard.typed("round(time)")),
        new SetVariable(
            Ref.to(yard.variable("where")),
            Target.SELF,
            SetVariable.Change.SET,
            yard.typed("round(player.x * 1000000)")));
    begin();
    head(course.coins.get(0).placement().position());
    assertThat(sentences()).containsExactly("walk to Coin", "wait up to 15 s until coins is 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"starter", "workshop"})
  void aSamplesJumpsAndCutsAreFoundAgain(String sample) {
    ProjectFolder folder =
        new ProjectFolder(Checkout.HOME.resolve("sample-projects").resolve(sample));
    Project project = folder.saved();
    Playthrough original = project.all(Playthrough.class).get(0);
    game = new Game(project, folder.models(), Start.fresh(original.level().id(), "en"));
    track = new Track(game);
    Autopilot player = new Autopilot(original, game);
    for (var input = player.next(); input.isPresent(); input = player.next()) {
      track.step(input.get());
    }

    Transcriber.Tried best =
        new Transcriber(project, folder.models(), original.level().id()).transcribe(track);
    assertThat(best.result().failure()).isEmpty();
    assertThat(best.result().won()).isEqualTo(player.result().won());
    assertThat(best.playthrough().steps()).hasSizeLessThan(2 * original.steps().size());
  }
}
