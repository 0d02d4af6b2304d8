package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes playthroughs in the real window, by clicks and by playing. */
class PlaythroughsTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private final Variable coins = yard.variable("coins");
  private final SceneObject coin =
      yard.box(
          "Coin",
          new Vec3(1, 1, -3),
          Vec3.ONE.times(0.6),
          Yard.with(new Collectible(), "variable", Ref.to(coins)));
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    yard.rule(new IsCollected(), new Win());
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
    studio.click("Playthroughs");
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private List<String> steps() {
    Project project = studio.project();
    return project.all(Playthrough.class).get(0).steps().stream()
        .map(new Sentences(project)::whole)
        .toList();
  }

  private void addStep(String search) {
    studio.click("Add step");
    studio.type(search);
    studio.keys(KeyCode.ENTER);
  }

  @Test
  void stepsAreClickedTogetherAndAFailureIsMarkedAtItsStep() {
    studio.click("New playthrough");
    addStep("expect a condition");
    studio.enter("#field-left", "coins");
    studio.enter("#field-right", "1");
    studio.click("Route");
    studio.click(studio.inScene(coin.placement().position()));
    assertThat(steps()).containsExactly("expect that coins is 1", "walk to Coin");

    studio.click("Run");
    studio.find("Failed at step 1");
    Node failing = studio.find("#step-1");
    assertThat(StudioDriver.ask(() -> ((Label) failing.lookup(".verdict")).getText()))
        .contains("In “Yard” with the player at", "coins was 0, needs 1");

    studio.click("Move the step up (Alt+Up)");
    studio.find("Failed, before changes");
    studio.click("Duplicate the step", "Remove the step (Delete)");
    assertThat(steps()).containsExactly("walk to Coin", "expect that coins is 1");
    studio.keys(KeyCode.F7);
    studio.settle();
    assertThat(studio.<Label>find("#playthrough-verdict").getText()).startsWith("Passed in");
  }

  @Test
  void aPlayIsRecordedAsStepsThatPassWhenTheyAreWatched() {
    studio.click("Record");
    studio.untilGame("it runs", report -> true);
    studio.walkTo(coin.placement().position());
    studio.untilWon();
    studio.keys(KeyCode.F8);
    studio.find("Play of Yard");
    assertThat(steps())
        .containsSubsequence("walk to Coin", "expect to win", "wait up to 15 s until coins is 1")
        .hasSizeLessThan(8);

    studio.click("Watch");
    studio.untilGame(
        "it passes", report -> report.playthrough() != null && report.playthrough().passed());
    Label verdict = studio.find("#playthrough-verdict");
    studio.until("the panel says so", () -> verdict.getText().startsWith("Passed in"));
    assertThat(UserFolders.ofGame(yard.project.settings().id())).doesNotExist();
  }

  @Test
  void theDesignersOwnSaveIsClearedFromTheMenu() throws IOException {
    Path saves = Files.createDirectories(UserFolders.ofGame(yard.project.settings().id()));
    Files.writeString(saves.resolve("save.json"), "{\"format\": 1}");
    studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);
    studio.type("clear my");
    studio.keys(KeyCode.ENTER);
    studio.click("Clear");
    studio.settle();
    assertThat(saves).doesNotExist();
  }
}
