package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes rules with the real pointer and keys. */
class RuleEditingTest {
  @TempDir Path scratch;
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    Yard yard = new Yard();
    yard.box("Gate", new Vec3(0, 1.5, -6), new Vec3(20, 3, 0.5), new Body());
    SceneObject goal =
        yard.add("Goal", new Vec3(0, 1, -8), Yard.with(new Zone(), "size", new Vec3(6, 2, 2)));
    yard.rule(
        "Reach the goal",
        null,
        new EntersZone(Target.of(goal), Target.PLAYER),
        List.of(),
        new Win());
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  /** Opens a list, searches it, and takes the first match. */
  private void pick(String list, String search) {
    studio.click(list);
    studio.type(search);
    studio.keys(KeyCode.ENTER);
  }

  private Rule rule(int index) {
    return studio.project().all(Level.class).get(0).rules().get(index);
  }

  private String words(Object part) {
    return new Sentences(studio.project()).whole(part);
  }

  @Test
  void threeCoinsOpenTheGate() {
    List<Vec3> coins = List.of(new Vec3(0, 0.9, -2), new Vec3(0, 0.9, -4), new Vec3(3, 0.9, -4));
    studio.click("Add", "Collectible", "#field-variable", "New variable…");
    studio.enter("#new-name", "coins");
    for (Vec3 coin : coins) {
      if (!coin.equals(coins.get(0))) {
        studio.keys(KeyCode.CONTROL, KeyCode.D);
      }
      IntStream.range(0, 3)
          .forEach(axis -> studio.enter("#field-position-" + axis, coin.axis(axis)));
    }

    studio.click("Yard", "Rules", "Add rule");
    pick("Change event", "collected");
    studio.click(
        "Add condition", "Compare", "#field-left", "coins", "#field-comparison", "is at least");
    studio.enter("#field-right", 3);
    pick("Add action", "remove");
    Node actions = studio.find("#rule-do");
    studio.click(studio.centre(StudioDriver.ask(() -> actions.lookup("#pick-object"))));
    studio.click(studio.inScene(new Vec3(-2, 2, -5.75)));
    assertThat(
            Stream.of(rule(1).when(), rule(1).conditions().get(0), rule(1).actions().get(0))
                .map(this::words))
        .containsExactly("anything is collected", "coins is at least 3", "remove Gate");

    studio.click("Trace");
    studio.fill("#trace-filter", "needs");
    studio.play(KeyCode.F5);
    studio.walkTo(new Vec3(0, 0, -5.2));
    studio.robot.press(KeyCode.W);
    double atTheGate = studio.game().time();
    studio.untilGame("the player pushes at the gate", report -> report.time() > atTheGate + 1);
    studio.robot.release(KeyCode.W);
    assertThat(studio.game().player().position().z()).isGreaterThan(-5.75);
    studio.find("coins was 2, needs at least 3");

    studio.walkTo(coins.get(2));
    studio.walkTo(new Vec3(1, 0, -4));
    studio.walkTo(new Vec3(1, 0, -8));
    studio.untilWon();
    studio.keys(KeyCode.F8);
  }

  @Test
  void anExpressionIsCompletedCheckedAndFollowsARename() {
    studio.click("Variables", "#declare", "Variable…");
    studio.enter("#new-name", "lives left");
    studio.click("Rules", "Reach the goal");
    pick("Add condition", "any of");
    studio.click("Add condition", "Compare", "#field-left");
    studio.type("liv");
    studio.keys(KeyCode.TAB);
    studio.type(" - ti");
    studio.keys(KeyCode.ENTER);
    studio.keys(KeyCode.ENTER);
    studio.fill("#field-right", "yes");
    studio.find("Expected a number, but this is yes or no.");
    studio.fill("#field-right", "2 * bonus");
    studio.click("New variable “bonus”…", "Make");
    assertThat(words(rule(0).conditions().get(0)))
        .isEqualTo("any of these: (lives left - time is 2 * bonus)");

    studio.click("Number · The level");
    studio.enter("#field-name", "hearts");
    assertThat(words(rule(0).conditions().get(0))).contains("hearts - time");
    studio.click("Delete it");
    studio.find("Delete “hearts”?");
    studio.click("Cancel", "Problems");
    studio.find("No problems. Press F5 to play.");
  }

  @Test
  void aRuleIsFilledInByTypingAndAStrayLetterChoosesNoTool() {
    studio.click("Rules", "Reach the goal");
    pick("Add condition", "compare");
    studio.type("2");
    studio.keys(KeyCode.TAB);
    studio.type("least");
    studio.keys(KeyCode.ENTER);
    studio.enter("#field-right", 1);
    studio.type("e");
    assertThat(studio.shows("#rules")).isTrue();
    pick("Add action", "hide");
    studio.type("gate");
    studio.keys(KeyCode.ENTER);
    assertThat(words(rule(0).conditions().get(0))).isEqualTo("2 is at least 1");
    assertThat(words(rule(0).actions().get(1))).isEqualTo("hide Gate");

    // Undoing takes away the blank that has the keyboard.
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.keys(KeyCode.CONTROL, KeyCode.Y);
    assertThat(rule(0).actions()).hasSize(2);
  }

  @Test
  void theArrowsOnlyBrowseAnOpenDropDownAndStayWithItWhenTheFormChanges() {
    studio.click("Variables", "#declare", "Variable…");
    studio.enter("#new-name", "mood");
    Project before = studio.project();
    studio.click("#field-holds");
    studio.keys(KeyCode.DOWN);
    studio.keys(KeyCode.DOWN);
    studio.keys(KeyCode.ESCAPE);
    assertThat(studio.project()).isEqualTo(before);

    studio.click("#field-holds");
    studio.keys(KeyCode.DOWN);
    studio.keys(KeyCode.DOWN);
    studio.keys(KeyCode.ENTER);
    assertThat(studio.project().settings().variables().get(0).holds())
        .isEqualTo(Variable.Holds.CHOICE);
    studio.keys(KeyCode.DOWN);
    assertThat(studio.project().settings().variables().get(0).holds())
        .isEqualTo(Variable.Holds.STRING);
  }

  @Test
  void aTableIsFilledInAndReadByARule() {
    studio.click("Variables", "#declare", "Table");
    studio.enter("Large, cost", "12,5");
    studio.click("Rules", "Reach the goal", "Add condition", "Compare");
    studio.enter("#field-left", "Table[Large].cost");
    Project project = studio.project();
    assertThat(
            Formula.compile(((Compare) rule(0).conditions().get(0)).left(), project).number(null))
        .isEqualTo(12.5);
  }

  @Test
  void anObjectsRuleIsAboutItselfAndCanBeMovedUpAndRetargeted() {
    studio.click("Gate", "Add a rule to it");
    pick("Add action", "hide");
    assertThat(rule(1).actions()).containsExactly(new Hide(Target.SELF));

    studio.click("#pick-object");
    studio.keys(KeyCode.ESCAPE);
    studio.click("#pick-object", "Goal");
    assertThat(words(rule(1).actions().get(0))).isEqualTo("hide Goal");
    pick("#field-object", "scenery");
    studio.click("Make", "Run it earlier");
    assertThat(words(rule(0).actions().get(0))).isEqualTo("hide #scenery");
  }
}
