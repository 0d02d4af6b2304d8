package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Course;
import dev.deckle.runtime.save.SavedGame;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.playthrough.ExpectLevel;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Press;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real entry points on a game of two levels. */
class TwoLevelsTest {
  @TempDir Path scratch;
  private final Course course = new Course();
  private final Yard yard = course.yard;

  private Checkout.Result play(Object... options) throws Exception {
    Checkout.Result result =
        Checkout.run(
            new ProcessBuilder(
                Checkout.java(
                    "en",
                    PlayerMain.class,
                    Stream.concat(
                            Stream.of(scratch.resolve("project"), "--size", "320x180"),
                            Stream.of(options))
                        .toArray())));
    assertThat(result.exit()).as(result.err()).isZero();
    return result;
  }

  private SavedGame saved() {
    try (Saves saves = new Saves(UserFolders.ofGame(yard.project.settings().id()))) {
      return saves.game();
    }
  }

  private SetVariable add(double coins) {
    return new SetVariable(
        Ref.to(course.collected), Target.SELF, SetVariable.Change.ADD, Expression.of(coins));
  }

  @Test
  void thePlayerGoesOnFromTheSaveAndSaysOnScreenWhenThatWasDamaged() throws Exception {
    yard.rule(new LevelStarts(), add(100), new GoToLevel(Ref.to(course.second)));
    yard.put(course.second.with(Yard.with(new Rule(), "actions", List.of(add(1), new Quit()))));
    Settings settings = yard.project.settings();
    yard.put(Yard.with(settings, "menus", Yard.with(settings.menus(), "titleFirst", false)));
    yard.saveTo(scratch.resolve("project"));
    Path file = UserFolders.ofGame(yard.project.settings().id()).resolve("save.json");
    String key = course.collected.id().text();

    play("--headless", "--frames", 5);
    assertThat(file.getParent()).doesNotExist();
    play();
    Path recording = scratch.resolve("run.rec");
    play("--record", recording);
    assertThat(saved().level()).isEqualTo(course.second.id());
    assertThat(saved().progress().values()).containsEntry(key, 102.0);
    assertThat(play("--replay", recording, "--headless").out()).contains("exactly");
    assertThat(saved().progress().values()).containsEntry(key, 102.0);

    Files.writeString(file, "{\"format\": 1, \"val");
    Path picture = scratch.resolve("picture.png");
    assertThat(play("--screenshot", picture).err())
        .contains("save.json was damaged, and is kept as save.damaged-1.json");
    assertThat(saved().progress().values()).containsEntry(key, 102.0);
    assertThat(
            Arrays.stream(ImageIO.read(picture.toFile()).getRGB(0, 0, 320, 30, null, 0, 320))
                .mapToObj(Colour::new))
        .as("amber letters against the sky")
        .filteredOn(pixel -> pixel.red() > pixel.blue() + 40)
        .hasSizeGreaterThan(50);
  }

  @Test
  void theReportNamesEveryLevelThatWasWonAndAHalfMadePlaythroughFailsAlone() throws Exception {
    List<Step> steps = new ArrayList<>();
    course.coins.forEach(coin -> steps.add(new WalkToObject(Yard.ref(coin))));
    steps.addAll(
        List.of(
            new WalkToObject(Yard.ref(course.exit)),
            new ExpectLevel(Ref.to(course.second)),
            new WalkToObject(Yard.ref(course.flag)),
            new ExpectWin()));
    yard.put(new Playthrough(Id.random(), "All", Ref.to(yard.level()), steps));
    yard.put(
        new Playthrough(
            Id.random(), "Half made", Ref.to(yard.level()), List.of(new Wait(), new Press())));
    yard.put(new Playthrough(Id.random(), "Nowhere", null, List.of()));
    yard.saveTo(scratch.resolve("project"));

    Path result = scratch.resolve("result.json");
    assertThat(
            Checkout.run(
                    new ProcessBuilder(
                        Checkout.java("tr", TestWorker.class, scratch.resolve("project"), result)))
                .exit())
        .isZero();
    TestReport report = Messages.read(result, TestReport.class);
    assertThat(report.playthroughs().get(0).won())
        .containsExactlyInAnyOrderElementsOf(report.levels())
        .hasSize(2);
    assertThat(report.playthroughs())
        .extracting(TestReport.Run::failure)
        .containsExactly(
            "",
            "step 2 (press (choose)) cannot be run. No input is chosen. Choose one.",
            "it cannot be run. No level is chosen. Choose one.");
  }
}
