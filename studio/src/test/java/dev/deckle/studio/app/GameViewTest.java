package dev.deckle.studio.app;

import static dev.deckle.studio.app.StudioDriver.ask;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Hears;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Presses;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays in the Game view by real keys and clicks, with the real player in its own process. */
class GameViewTest {
  private static final Colour RED = new Colour(0xff0000);
  private static final Colour GREEN = new Colour(0x00ff00);

  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private final Variable found = yard.variable("found", "scope", Variable.Scope.SAVE);
  private StudioDriver studio;

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  @Test
  void theTraceSaysWhyTheGateStaysShutAndStoppingRestoresEverything() throws Exception {
    InputAction take = yard.declare(new InputAction());
    yard.rule("Count", null, new Presses(Presses.Moment.PRESSES, Ref.to(take)), List.of(), count());
    Vec3 gate = new Vec3(2, 0, -3);
    Rule open =
        yard.rule(
            "Open",
            null,
            new EntersZone(Target.of(yard.add("Gate", gate, new Zone())), Target.PLAYER),
            List.of(new Compare(yard.typed("found"), Comparison.EQUAL, Expression.of(3))),
            new Win());
    open();
    Project before = studio.project();

    studio.play(KeyCode.F5);
    take(1);
    take(2);
    studio.walkTo(gate);
    studio.keys(KeyCode.ESCAPE);
    studio.click("Trace");
    studio.find("found");
    studio.find("2");
    studio.fill("#trace-filter", "NEEDS");
    studio.find("Open did not fire");
    assertThat(studio.shows("Count fired")).isFalse();
    studio.click("found was 2, needs 3");
    assertThat(ask(studio.document()::selection)).containsExactly(open.id());

    studio.click("#game");
    take(3);
    studio.walkTo(Vec3.ZERO);
    studio.walkTo(gate);
    studio.untilWon();
    studio.keys(KeyCode.F8);
    studio.find("#scene");
    studio.find("found was 2, needs 3");
    assertThat(studio.project()).isSameAs(before);
    assertThat(ask(studio.document()::undoLabel)).isEmpty();

    studio.play(KeyCode.F6);
    assertThat(studio.game().player().position().length()).isLessThan(0.1);
    assertThat(value(studio.game())).as("the save is thrown away").isEqualTo("0");
  }

  @Test
  void aMenuIsClickedWithAFreePointerAndThenASignByAiming() throws Exception {
    Screen menu = Widgets.menu();
    yard.put(
        Yard.with(
            menu,
            "widgets",
            List.of(
                Widgets.button("Close", new HideScreen(Ref.to(menu)))
                    .with("background", RED)
                    .with("framing", new Framing().filling()))));
    Screen sign =
        yard.put(
            Yard.with(
                Widgets.hud(
                    Widgets.button("Win", new Win())
                        .with("background", GREEN)
                        .with("framing", new Framing().filling())),
                "fromTheStart",
                false));
    yard.add(
        "Sign",
        new Vec3(0, 2, -2),
        Yard.with(new Signboard(), "screen", Ref.to(sign), "width", 12.0, "glow", 1.0));
    open();
    studio.play(KeyCode.F6);
    untilTheWallIs(RED);

    studio.click("#simulate-sight", "Achromatopsia (no colour)");
    untilTheWallIs(new Colour(0x7f7f7f));
    studio.click("Simulating achromatopsia");
    untilTheWallIs(RED);
    studio.find("Click, or use the arrows and Enter. F8 stops.");
    studio.click("#game");
    untilTheWallIs(GREEN);
    Node view = studio.find("#game");
    studio.until("the mouse is caught", () -> view.getCursor() == Cursor.NONE);
    studio.robot.clickOn(MouseButton.PRIMARY);
    studio.untilWon();
  }

  @Test
  void aSimulatedHandClicksAMenuThatAWallDoesNotHideAndThenASign() throws Exception {
    Screen menu = Widgets.menu();
    yard.put(
        Yard.with(
            menu,
            "widgets",
            List.of(
                Widgets.button("Close", new HideScreen(Ref.to(menu)))
                    .with("background", RED)
                    .with("framing", new Framing().filling()))));
    Screen sign =
        yard.put(
            Yard.with(
                Widgets.hud(
                    Widgets.button("Win", new Win())
                        .with("background", GREEN)
                        .with("framing", new Framing().filling())),
                "fromTheStart",
                false));
    yard.box("Wall", new Vec3(0, 2, -1.3), new Vec3(20, 4, 0.4));
    yard.add(
        "Sign",
        new Vec3(0, 2, -1),
        Yard.with(new Signboard(), "screen", Ref.to(sign), "width", 12.0, "glow", 1.0));
    open();
    studio.click("#game-tab", "#simulate-vr");
    studio.find("other hand");
    studio.play(KeyCode.F6);
    untilThePictureIs(RED, 0.35);
    untilTheWallIs(GREEN);
    Node view = studio.find("#game");
    studio.until("the mouse is caught", () -> view.getCursor() == Cursor.NONE);
    studio.robot.clickOn(MouseButton.PRIMARY);
    untilThePictureIs(GREEN, 0.35);
    studio.robot.clickOn(MouseButton.PRIMARY);
    studio.untilWon();
  }

  @Test
  void editsReachTheStillPictureAndTheRunningGame() throws Exception {
    Material paint = yard.put(Yard.with(new Material(), "colour", RED, "glow", 1.0));
    SceneObject wall = yard.box("Wall", new Vec3(0, 5, -3), new Vec3(40, 10, 1));
    yard.put(
        wall.with(Yard.with(wall.component(Look.class).orElseThrow(), "material", Ref.to(paint))));
    Rule tally = yard.rule("Tally", null, new Timer(Timer.Repeat.REPEATEDLY, 0.1), List.of());
    open();
    studio.click("#game-tab");
    untilTheWallIs(RED);
    edit(project -> project.with(Yard.with(paint, "colour", GREEN)));
    untilTheWallIs(GREEN);

    studio.play(KeyCode.F6);
    edit(project -> project.with(Yard.with(paint, "colour", RED)));
    untilTheWallIs(RED);
    edit(project -> project.with(Yard.with(tally, "actions", List.of(new PlayTimeline(null)))));
    studio.find("Show problems");
    edit(project -> project.with(Yard.with(tally, "actions", List.of(count()))));
    studio.untilGame("the changed rule runs", report -> !value(report).equals("0"));
    assertThat(studio.shows("Show problems")).isFalse();

    // A drag that is still under way counts too.
    Document document = studio.document();
    ask(
        () -> {
          document
              .begin("Drag")
              .update(
                  project ->
                      project
                          .with(
                              Yard.with(
                                  Yard.JUMP,
                                  "keys",
                                  List.of(
                                      new Key(),
                                      new Key(0.2, 6, Key.Tangent.FLAT),
                                      new Key(5, 6, Key.Tangent.FLAT))))
                          .with(Yard.with(paint, "colour", GREEN)));
          return true;
        });
    untilTheWallIs(GREEN);
    studio.robot.press(KeyCode.SPACE);
    studio.untilGame(
        "the jump follows the new curve", report -> report.player().position().y() > 5);
    assertThat(players()).hasSize(1);
  }

  @Test
  void itStandsByAndPlaysFromTheCameraLooksByMouseAndPausesAndSteps() throws Exception {
    open(StudioDriver::keepPlayerReady);
    studio.until("a player stands by", () -> !players().isEmpty());
    List<ProcessHandle> standingBy = players();
    Pose camera = studio.lens().orbit().pose();
    studio.play(KeyCode.SHIFT, KeyCode.F6);
    assertThat(players()).isEqualTo(standingBy);
    Pose start = studio.game().player();
    assertThat(start.position().minus(camera.position()).horizontal().length()).isLessThan(0.01);
    assertThat(start.ahead().direction().dot(camera.ahead().direction())).isGreaterThan(0.999);

    Node view = studio.find("#game");
    studio.until("the mouse is caught", () -> view.getCursor() == Cursor.NONE);
    ask(
        () -> {
          javafx.scene.robot.Robot hand = new javafx.scene.robot.Robot();
          hand.mouseMove(hand.getMousePosition().add(100, 0));
          return true;
        });
    Vec3 right = start.rotation().turn(Vec3.RIGHT);
    studio.untilGame(
        "the view turns right", report -> report.player().ahead().direction().dot(right) > 0.1);
    studio.keys(KeyCode.CONTROL, KeyCode.W);
    assertThat(studio.shows("#game")).as("the game's keys are no shortcuts").isTrue();

    studio.keys(KeyCode.F9);
    assertThat(ask(view::getCursor)).isNull();
    // The last report of a running game may be up to a frame old, so only a restart gives a known
    // time.
    studio.click("Restart the level");
    studio.untilGame("the level starts again", report -> report.time() == 0);
    assertThat(studio.game().player().position().length()).isLessThan(0.1);
    studio.click("Step one tick (Shift+F9)", "Step one tick (Shift+F9)");
    studio.keys(KeyCode.SHIFT, KeyCode.F9);
    studio.find("Yard  ·  0.033 s");
    studio.keys(KeyCode.F9);
    studio.untilGame("it goes on", report -> report.time() > 0.2);
  }

  @Test
  void aKilledPlayerIsReportedAndTheNextShowsALoopAndQuits() throws Exception {
    InputAction leave =
        yard.declare(Yard.with(new InputAction(), "button", InputAction.Button.RIGHT_MOUSE));
    yard.rule(new Presses(Presses.Moment.PRESSES, Ref.to(leave)), new Quit());
    Signal ping = yard.declare(new Signal());
    Send send = Yard.with(new Send(), "signal", Ref.to(ping));
    yard.rule(new LevelStarts(), send);
    Rule echo = yard.rule("Echo", null, new Hears(Ref.to(ping)), List.of(), send, send);
    open();
    studio.play(KeyCode.F5);
    players().forEach(ProcessHandle::destroyForcibly);
    studio.find("The game stopped unexpectedly");
    assertThat(
            ask(
                () ->
                    studio.robot.lookup(".sheet .label").queryAllAs(Labeled.class).stream()
                        .map(Labeled::getText)
                        .toList()))
        .anyMatch(text -> text.contains("Something else ended it"));
    studio.click("OK");

    studio.play(KeyCode.F5);
    Labeled fault = studio.find("#fault");
    assertThat(ask(fault::getText)).contains("A loop was stopped", "“Echo”");
    ListView<?> trace = studio.find("#trace");
    assertThat(ask(() -> trace.getItems().size())).isBetween(100, 5000);
    studio.until(
        "the list follows its newest line",
        () ->
            ((VirtualFlow<?>) trace.lookup(".virtual-flow")).getLastVisibleCell().getIndex()
                == trace.getItems().size() - 1);
    studio.keys(KeyCode.ESCAPE);
    studio.click("#fault");
    assertThat(ask(studio.document()::selection)).containsExactly(echo.id());

    studio.click("#game");
    studio.robot.clickOn(MouseButton.SECONDARY);
    studio.find("A rule quit the game.");
    studio.keys(KeyCode.CONTROL, KeyCode.W);
    studio.until("the player ends with the project", () -> players().isEmpty());
  }

  private void open() throws Exception {
    open(driver -> {});
  }

  private void open(Consumer<StudioDriver> prepare) throws Exception {
    yard.saveTo(scratch.resolve("project"));
    studio = new StudioDriver(scratch.resolve("settings"));
    prepare.accept(studio);
    studio.openProject(scratch.resolve("project"));
  }

  private SetVariable count() {
    return new SetVariable(Ref.to(found), Target.SELF, SetVariable.Change.ADD, Expression.of(1));
  }

  private void take(int total) {
    studio.keys(KeyCode.E);
    studio.untilGame("the input is heard", report -> value(report).equals("" + total));
  }

  private static String value(FromPlayer.Report report) {
    return report.watched().get(0).value();
  }

  private void edit(UnaryOperator<Project> change) {
    Document document = studio.document();
    ask(
        () -> {
          document.edit("Edit", change);
          return true;
        });
  }

  /** The ground is at the bottom, so a picture that is upside down fails. */
  private void untilTheWallIs(Colour colour) {
    untilThePictureIs(colour, 0);
  }

  /** In the middle, at a share of the way down. */
  private void untilThePictureIs(Colour colour, double down) {
    ImageView view = studio.find("#game-picture");
    studio.until(
        "the picture is " + colour.hex(),
        () -> {
          Image picture = view.getImage();
          if (picture == null) {
            return false;
          }

          Color seen =
              picture
                  .getPixelReader()
                  .getColor((int) picture.getWidth() / 2, 4 + (int) (down * picture.getHeight()));
          return Math.abs(seen.getRed() - colour.red() / 255.0) < 0.3
              && Math.abs(seen.getGreen() - colour.green() / 255.0) < 0.3;
        });
  }

  private static List<ProcessHandle> players() {
    return ProcessHandle.current()
        .children()
        .filter(
            child ->
                child.info().command().orElse("").endsWith("java")
                    && !child.info().commandLine().orElse("").contains("Worker"))
        .toList();
  }
}
