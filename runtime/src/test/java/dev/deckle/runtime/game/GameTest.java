package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Pruning;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GameTest {
  private final Yard yard = new Yard();

  @Test
  void aRulePlaysATimelineThatShowsAStringInTheChosenLanguage() {
    Timeline hello =
        yard.timeline(
            0.5,
            1,
            Yard.with(
                new ShowText(), "string", yard.string("hello", "en", "Hello", "ru", "Привет")));
    yard.rule(
        new EntersZone(Target.of(yard.add("Zone", new Vec3(0, 0, -3), new Zone())), Target.PLAYER),
        new PlayTimeline(Ref.to(hello)));
    Drive drive = new Drive(yard.project, yard, "ru-RU");
    assertThat(drive.idle(1).captions()).isEmpty();
    assertThat(drive.hold(0.6, Vec3.FORWARD).idle(0.2).captions()).isEmpty();
    assertThat(drive.idle(0.5).captions()).containsExactly("Привет");
    drive.game.setLanguage("en");
    assertThat(drive.captions()).containsExactly("Hello");
  }

  @ParameterizedTest
  @CsvSource({"true,1", "false,2"})
  void aRuleRunsAfterItsDelayOnceOrEveryTime(boolean once, int times) {
    SceneObject zone = yard.add("Zone", Vec3.ZERO, new Zone());
    Rule rule =
        yard.rule(
            "Rule",
            null,
            new EntersZone(Target.of(zone), Target.PLAYER),
            List.of(),
            new SetVariable(
                Ref.to(yard.variable("runs")),
                Target.SELF,
                SetVariable.Change.ADD,
                Expression.of(1)));
    yard.put(Yard.with(rule, "once", once, "delay", 1.0));
    Drive drive = new Drive(yard).idle(0.95);
    assertThat(drive.game.watched().get(0).value()).isEqualTo("0");
    drive.hold(1, Vec3.FORWARD).hold(1, Vec3.BACK).idle(2);
    assertThat(drive.game.watched().get(0).value()).isEqualTo(String.valueOf(times));
  }

  @Test
  void removingAndRestartingTakeEffect() {
    SceneObject wall = yard.box("Wall", new Vec3(0, 1, -3), new Vec3(4, 2, 0.2), new Body());
    yard.rule(
        new EntersZone(
            Target.of(yard.add("Switch", new Vec3(0, 0, -2), new Zone())), Target.PLAYER),
        new Remove(Target.of(wall)));
    yard.rule(
        new EntersZone(Target.of(yard.add("Trap", new Vec3(0, 0, -7), new Zone())), Target.PLAYER),
        new Restart());
    Drive drive = new Drive(yard).hold(1.2, Vec3.FORWARD);
    assertThat(drive.feet().z()).isLessThan(-4.5);
    assertThat(drive.hold(0.35, Vec3.FORWARD).pieces(wall)).hasSize(1);
    assertThat(drive.feet().z()).isGreaterThan(-0.5);
  }

  @ParameterizedTest
  @MethodSource("dev.deckle.shared.Checkout#samples")
  void eachSamplesOtherPlaythroughsPassTooWithOnlyWhatIsExported(Path sample) {
    ProjectFolder folder = new ProjectFolder(sample);
    Project project = Pruning.of(folder.saved());
    assertThat(folder.problemsForPlay(project)).noneMatch(Problem::isError);
    assertThat(project.all(Playthrough.class).stream().skip(1))
        .allSatisfy(
            playthrough ->
                assertThat(Autopilot.run(project, folder.models(), playthrough, "ja").failure())
                    .isEmpty());
  }

  @ParameterizedTest
  @MethodSource("dev.deckle.shared.Checkout#samples")
  void eachSampleIsWonByItsPlaythroughButNotWithALowerJumpIfItJumps(Path sample) {
    ProjectFolder folder = new ProjectFolder(sample);
    Project project = Pruning.of(folder.saved());
    Playthrough playthrough = project.all(Playthrough.class).get(0);
    TestReport.Run run = Autopilot.run(project, folder.models(), playthrough, "de");
    assertThat(run.failure()).isEmpty();
    assertThat(run.won()).startsWith(project.all(Level.class).get(0).name());

    // A game whose jump button turns gravity over has no jump to lower.
    if (playthrough.steps().stream().noneMatch(JumpTo.class::isInstance)
        || !(project.parts().get("curves/jump.json") instanceof Curve jump)) {
      return;
    }
    run =
        Autopilot.run(
            project.with(jump.withKeys(List.of(new Key(), new Key(0.4, 0.4, Key.Tangent.FLAT)))),
            folder.models(),
            playthrough,
            "en");
    assertThat(run.won()).isEmpty();
    assertThat(run.failure())
        .matches("step \\d+ \\(jump to .*\\), in .* with the player at .*: expected to land at .*");
  }
}
