package dev.deckle.studio.app;

import static dev.deckle.studio.app.StudioDriver.ask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.editor.curve.CurveBoard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws curves with the real pointer and keys. */
class CurveEditingTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private StudioDriver studio;
  private CurveBoard board;

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  @Test
  void keysAndTangentsAreDraggedTypedScaledAndCopied() throws Exception {
    open();
    studio.hold(at(0.4, 1.1), at(0.3, 0.5));
    assertThat(key(1).value()).isCloseTo(0.5, within(0.02));
    studio.keys(KeyCode.ESCAPE);
    studio.robot.release(MouseButton.PRIMARY);
    assertThat(jump()).isEqualTo(Yard.JUMP);

    studio.robot.press(KeyCode.CONTROL);
    studio.drag(at(0.4, 1.1), at(0.4, 1.5).add(1, 1));
    studio.robot.release(KeyCode.CONTROL);
    assertThat(key(1))
        .as("snapped, and still level")
        .isEqualTo(new Key(0.4, 1.5, Key.Tangent.FLAT));
    assertThat(text("#figure-apex-hold")).isEqualTo("1.5 m");
    assertThat(text("#figure-kink-hold")).isEqualTo("0 m/s");

    Point2D knob = studio.onScreen(board, ask(() -> board.grips().knobs().get(0).at()));
    studio.drag(knob, knob.add(0, 20));
    assertThat(key(1).tangent()).isEqualTo(Key.Tangent.FREE);
    assertThat(key(1).slopeIn()).isPositive();
    assertThat(text("#figure-kink-hold")).isEqualTo(Numbers.brief(key(1).slopeIn(), 2) + " m/s");
    studio.click("Weighted");
    knob = studio.onScreen(board, ask(() -> board.grips().knobs().get(0).at()));
    studio.drag(knob, knob.add(-40, 0));
    assertThat(key(1).weightIn()).isGreaterThan(0.5);
    double slope = key(1).slopeIn();
    studio.enter("#key-weightIn", 0.25);
    assertThat(key(1)).extracting(Key::weightIn, Key::slopeIn).containsExactly(0.25, slope);
    for (int gestures = 0; gestures < 5; gestures++) {
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
    }
    assertThat(jump()).isEqualTo(Yard.JUMP);

    studio.point(at(0.25, 0.3));
    studio.robot.doubleClickOn(MouseButton.PRIMARY);
    studio.keys(KeyCode.ENTER);
    studio.type("0.1");
    studio.keys(KeyCode.TAB);
    studio.type("0.6");
    studio.keys(KeyCode.ENTER);
    assertThat(jump().keys()).hasSize(3).contains(new Key(0.1, 0.6, Key.Tangent.SMOOTH));

    studio.drag(at(0.05, 0.3), at(0.45, 1.3));
    Point2D top = studio.onScreen(board, ask(() -> board.grips().edges().get(2).at()));
    studio.drag(top, top.add(at(0, 0.5).subtract(at(0, 0))));
    assertThat(key(1).value()).isEqualTo(0.6);
    assertThat(key(2).value()).isCloseTo(1.6, within(0.02));

    Curve drawn = jump();
    Point2D origin = at(0, 0);
    studio.point(at(0.2, 0.2));
    studio
        .robot
        .scroll(2, VerticalDirection.DOWN)
        .press(MouseButton.SECONDARY)
        .moveBy(20, -20)
        .release(MouseButton.SECONDARY);
    studio.until(
        "the view has moved",
        () -> board.localToScreen(board.pixelOf(new Key()).x(), 0).getX() > origin.getX() + 20);
    studio.keys(KeyCode.F);
    assertThat(jump()).as("the view changes no data").isEqualTo(drawn);

    studio.keys(KeyCode.CONTROL, KeyCode.C);
    studio.keys(KeyCode.DELETE);
    assertThat(jump().keys()).hasSize(1);
    studio.find("Use a preset");
    studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.V);
    assertThat(jump()).isEqualTo(drawn);
  }

  @Test
  void aDragListsTheMarksThatItBreaksInAnotherLevelAndReachesTheGame() throws Exception {
    yard.box("Ledge", new Vec3(8, 0.5, -3), new Vec3(2, 1, 2), new Body());
    SceneObject mark =
        yard.add(
            "Up the ledge",
            new Vec3(8, 0, 0),
            new JumpCheck(JumpCheck.Expected.REACHABLE, new Vec3(0, 1, -3)));
    Level first =
        yard.put(
            new Level(
                Id.random(),
                "First",
                new Sky(),
                Stream.of(yard.player, yard.ground)
                    .map(object -> Yard.with(object, "id", Id.random()))
                    .toList(),
                List.of()));
    yard.put(Yard.with(yard.project.settings(), "firstLevel", Ref.to(first)));
    open();
    studio.find("The jump check holds");
    studio.hold(at(0.4, 1.1), at(0.4, 0.3));
    studio.find("Up the ledge  ·  Yard");
    studio.robot.release(MouseButton.PRIMARY);
    studio.click("Up the ledge  ·  Yard");
    studio.find("#scene");
    assertThat(ask(studio.document()::selection)).containsExactly(mark.id());

    studio.play(KeyCode.F5);
    studio.keys(KeyCode.ESCAPE);
    studio.click("Curves");
    studio.choose("#jump-mode", "Extend");
    studio.enter("#jump-shortestJump", 4);
    assertThat(CurveUse.of(Yard.JUMP, studio.project()))
        .hasSize(2)
        .allMatch(use -> use.player().jumpMode() == JumpMode.EXTEND);
    studio.drag(at(0.4, 0.3), at(0.2, 1.5));
    studio.click("Game", "#game");
    studio.keys(KeyCode.SPACE);
    studio.untilGame(
        "the jump rises at its new first slope", report -> report.player().position().y() > 10);
  }

  private void open() throws Exception {
    yard.saveTo(scratch.resolve("project"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("project"));
    studio.click("Curves");
    board = studio.find("#curve-jump");
  }

  private Point2D at(double time, double height) {
    return studio.onScreen(board, ask(() -> board.pixelOf(new Key().at(time, height))));
  }

  private Curve jump() {
    return studio.project().find(Yard.JUMP.id(), Curve.class).orElseThrow();
  }

  private Key key(int index) {
    return jump().keys().get(index);
  }

  private String text(String query) {
    return ask(studio.<Labeled>find(query)::getText);
  }
}
