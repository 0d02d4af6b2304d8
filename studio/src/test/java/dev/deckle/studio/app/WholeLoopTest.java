package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.editor.curve.CurveBoard;
import dev.deckle.studio.editor.timeline.TimelineBoard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Authors a game by real clicks and keys, and then shows each edit at work in the real runtime. */
class WholeLoopTest {
  @TempDir Path scratch;
  private StudioDriver studio;

  @BeforeEach
  void open() throws Exception {
    studio = new StudioDriver(scratch.resolve("settings"));
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  @Test
  void allFiveEditsSurviveUndoSaveAndReopenAndReachTheGame() throws Exception {
    studio.newProject(scratch, "Rohr ü");
    Project fresh = studio.project();
    importModel(Shapes.writeObj(Shapes.tube(0.8, 1, 3), scratch.resolve("pipe.obj")));
    Vec3 foot = studio.object("pipe").placement().position();
    placeAnchor(foot.plus(Vec3.UP.times(0.4)));
    generateHulls();
    raiseJump();
    translate();
    addClip();
    Project edited = studio.project();

    int steps = 0;
    for (; !studio.project().equals(fresh); steps++) {
      assertThat(steps).isLessThan(40);
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
    }
    for (int i = 0; i < steps; i++) {
      studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
    }
    assertThat(studio.project()).isEqualTo(edited);

    studio.keys(KeyCode.CONTROL, KeyCode.W);
    studio.click("Save");
    studio.click("Rohr ü");
    studio.settle();
    assertThat(studio.project()).isEqualTo(edited);

    ProjectFolder saved = new ProjectFolder(scratch.resolve("Rohr ü"));
    SceneObject pipe = studio.object("pipe");
    assertThat(new Drive(saved.saved(), saved.models(), "en").jumpHeight())
        .as("the curve")
        .isCloseTo(1.6, within(0.03));

    Drive german = new Drive(saved.saved(), saved.models(), "de");
    assertThat(german.idle(1.8).captions()).as("the clip's delay").doesNotContain("Guten Tag");
    assertThat(german.idle(0.8).captions()).as("the translation").contains("Guten Tag");
    assertThat(german.idle(1.6).captions()).as("the clip's duration").doesNotContain("Guten Tag");

    Drive cutter =
        new Drive(saved.saved(), saved.models(), "en")
            .follow(
                new WalkTo(new Vec3(-0.3, 0, 4)),
                new WalkTo(foot.plus(new Vec3(0, 0, 2.5))),
                new CutAt(foot.plus(Vec3.UP.times(1.6)), 90));
    assertThat(cutter.pieces(pipe))
        .as("the anchor")
        .extracting(piece -> piece.middle().y() < 1.5, Entity::isLoose)
        .containsExactlyInAnyOrder(
            org.assertj.core.groups.Tuple.tuple(true, false),
            org.assertj.core.groups.Tuple.tuple(false, true));

    // The player is dropped from above, and fits inside only if the pipe collides by its hulls.
    Project dropped =
        saved
            .saved()
            .with(studio.object("Player").placed(new Placement().at(foot.plus(Vec3.UP.times(4)))));
    assertThat(new Drive(dropped, saved.models(), "en").idle(2).feet().y())
        .as("the hull set")
        .isLessThan(0.1);
    assertThat(
            new Drive(
                    dropped.with(dropped.modelOf(pipe).orElseThrow().withHullSets(List.of())),
                    saved.models(),
                    "en")
                .idle(2)
                .feet()
                .y())
        .isCloseTo(3, within(0.05));
  }

  @Test
  void theGameCanBePlayedInItsOwnWindowAndStopped() {
    studio.newProject(scratch, "Game");
    studio.keys(KeyCode.SHIFT, KeyCode.F5);
    Callable<Boolean> playing =
        () ->
            ProcessHandle.current()
                .children()
                .anyMatch(
                    child ->
                        child.info().totalCpuDuration().orElse(java.time.Duration.ZERO).toMillis()
                            > 300);
    studio.until("the player runs", playing);
    studio.click("Stop");
    studio.until("the player ends", () -> !playing.call());
  }

  @Test
  void aProblemStopsPlayAndLeadsToItsPlace() {
    studio.newProject(scratch, "Game");
    studio.click("Add", "Rule", "Add action");
    studio.type("play t");
    studio.click("Play timeline");
    studio.click("Ledge");
    studio.keys(KeyCode.F5);
    studio.find("The game could not be played");
    studio.click("OK", "No timeline is chosen. Choose one.");
    studio.choose("#field-timeline", "Win");
    studio.find("No problems. Press F5 to play.");
  }

  private void importModel(Path file) {
    studio.click("Import…");
    studio.enter("#model-file", file);
    studio.find("2 × 3 × 2 m");
    studio.click("Import");
    studio.settle();
    Vec3 start = studio.object("pipe").placement().position();
    Vec3 arrow = start.plus(Vec3.RIGHT.times(60 * studio.lens().metresPerPixel(start)));
    studio.drag(studio.inScene(arrow), studio.inScene(arrow.plus(Vec3.RIGHT.times(2))));
    assertThat(
            studio.object("pipe").placement().position().distance(start.plus(Vec3.RIGHT.times(2))))
        .isLessThan(0.15);
    studio.keys(KeyCode.F);
  }

  private void placeAnchor(Vec3 behindSurface) {
    studio.click("Anchors");
    studio.click(studio.inScene(behindSurface));
    assertThat(AnchorEdits.inWorld(studio.object("pipe")))
        .singleElement()
        .satisfies(
            anchor ->
                assertThat(anchor.minus(behindSurface).horizontal().length())
                    .isBetween(0.97, 1.001));
  }

  private void generateHulls() {
    studio.click("Hulls", "Settings");
    studio.enter("#hull-budget", 12);
    studio.click("Generate");
    studio.settle();
    assertThat(
            studio
                .project()
                .modelOf(studio.object("pipe"))
                .orElseThrow()
                .hullSets()
                .get(0)
                .hulls()
                .size())
        .isBetween(6, 12);
  }

  private void raiseJump() {
    studio.click("Curves");
    studio.choose("#curve-choice", "Jump");
    CurveBoard board = studio.find("#curve-jump");
    Function<Double, Point2D> apex =
        height ->
            studio.onScreen(
                board,
                StudioDriver.ask(() -> board.pixelOf(new Key(0.4, height, Key.Tangent.FLAT))));
    studio.drag(apex.apply(1.1), apex.apply(1.6));
  }

  private void translate() {
    studio.click("Strings", "Add string");
    studio.type("greeting");
    studio.keys(KeyCode.TAB);
    studio.type("Good day");
    studio.click("Add language…");
    studio.type("German");
    studio.keys(KeyCode.ENTER);
    studio.type("Guten Tag");
    studio.click("Timeline");
  }

  private void addClip() {
    studio.choose("#timeline-choice", "Opening");
    studio.click("Add track", "Particles…", "New effect: Dust", "Add track", "Text…");
    studio.type("See you");
    studio.keys(KeyCode.ENTER);
    assertThat(studio.project().all(ParticleEffect.class)).hasSize(1);
    assertThat(studio.project().stringKeys())
        .extracting(StringKey::name)
        .contains("opening.see-you");
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    studio.click("Add track", "Text…", "greeting");
    TimelineBoard board = studio.find("#timeline");
    Document document = studio.document();
    Function<Double, Point2D> at =
        seconds ->
            studio.onScreen(
                board, StudioDriver.ask(() -> board.pixelOf(document.selection().get(0), seconds)));
    studio.drag(at.apply(0.5), at.apply(2.5));
    studio.drag(at.apply(5.0), at.apply(4.0));
  }
}
