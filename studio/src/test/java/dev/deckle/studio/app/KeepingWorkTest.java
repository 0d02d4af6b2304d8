package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.Autosave;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.process.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A running studio, while others change its files and after one has been killed. */
class KeepingWorkTest {
  private static final byte[] GLB = GlbWriter.write(Shapes.box(Vec3.ZERO, Vec3.ONE));

  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private Path root;
  private Path settings;
  private StudioDriver studio;

  /** A studio in a process of its own, which imports a model and never saves. */
  static final class Doomed {
    public static void main(String[] arguments) {
      Platform.startup(
          () -> {
            Studio studio = new Studio(new Stage(), Installation.current(), Path.of(arguments[1]));
            studio.open(Path.of(arguments[0]));
            new AnimationTimer() {
              @Override
              public void handle(long now) {
                studio.document().ifPresent(this::importModel);
              }

              private void importModel(Document document) {
                stop();
                Model model = Yard.with(new Model(), "name", "Crate");
                document.edit(
                    "Import", project -> document.folder().models().add(project, model, GLB));
              }
            }.start();
          });
    }
  }

  @BeforeEach
  void open() throws Exception {
    root = scratch.resolve("game");
    settings = scratch.resolve("settings");
    yard.saveTo(root);
    studio = new StudioDriver(settings);
  }

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  private void edit(UnaryOperator<Project> change) {
    Document document = studio.document();
    StudioDriver.ask(
        () -> {
          document.edit("Edit", change);
          return true;
        });
  }

  private void theySave(UnaryOperator<Project> change) {
    ProjectFolder theirs = new ProjectFolder(root);
    theirs.save(change.apply(theirs.saved()));
  }

  private void save() {
    studio.keys(KeyCode.CONTROL, KeyCode.S);
    Document document = studio.document();
    studio.until("it is saved", () -> !document.isUnsaved());
    studio.settle();
  }

  /** Looks at names alone, since a studio may be writing there. */
  private boolean hasAutosave() {
    return children(settings.resolve("autosave").toFile())
        .flatMap(KeepingWorkTest::children)
        .anyMatch(place -> new File(place, "work.zip").exists());
  }

  private static Stream<File> children(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
  }

  private Project moved(Project project, double x, String groundName) {
    return project
        .with(yard.player.placed(new Placement().at(new Vec3(x, 0, 0))))
        .with(Yard.with(yard.ground, "name", groundName));
  }

  @Test
  void aColleaguesChangeArrivesByItselfAndOnlyConflictsAreAsked() throws IOException {
    studio.openProject(root);
    Document document = studio.document();
    edit(project -> moved(project, 1, "Lawn"));
    theySave(project -> project.without(Yard.FALL.id()));
    Project base = yard.project.without(Yard.FALL.id());
    studio.until("it is merged", () -> document.project().equals(moved(base, 1, "Lawn")));

    theySave(project -> moved(project, 2, "Meadow"));
    studio.click("Decide later");
    studio.keys(KeyCode.CONTROL, KeyCode.S);
    studio.click("Take theirs: “Meadow”");
    studio.click("Merge");
    studio.until(
        "it is saved",
        () -> !document.isUnsaved() && document.project().equals(moved(base, 1, "Meadow")));
    assertThat(new ProjectFolder(root).saved()).isEqualTo(moved(base, 1, "Meadow"));
    studio.settle();
    studio.keys(KeyCode.CONTROL, KeyCode.Z);
    assertThat(studio.project()).isEqualTo(moved(base, 2, "Meadow"));

    studio.until("the undoing is autosaved", this::hasAutosave);
    studio.keys(KeyCode.CONTROL, KeyCode.W);
    studio.click("Don't save");
    studio.until("the autosave is gone", () -> !hasAutosave());
  }

  @Test
  void conflictMarkersAreAProblemUntilTheyAreMended() throws IOException {
    Path curve = root.resolve("curves/jump.json");
    String good = Files.readString(curve);
    Files.writeString(curve, "<<<<<<< HEAD\n" + good);
    studio.openProject(root);
    ListView<Problem> problems = studio.find("#problems");
    studio.until("it is named", () -> !problems.getItems().isEmpty());
    for (String text : List.of(good, "<<<<<<< HEAD\n" + good, good)) {
      Files.writeString(curve, text);
      studio.until(
          "the problems follow the file",
          () ->
              text.equals(good)
                  ? problems.getItems().isEmpty()
                  : problems.getItems().toString().contains("git conflict markers"));
    }
  }

  @Test
  void aKilledStudiosImportIsOfferedAndRecovered() throws Exception {
    Map<String, String> before = Checkout.files(root);
    Process doomed =
        new ProcessBuilder(Checkout.java("en", Doomed.class, root, settings))
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve("doomed.txt").toFile())
            .start();
    try {
      studio.until("it autosaves", () -> hasAutosave() || !doomed.isAlive());
      assertThat(doomed.isAlive()).as(Files.readString(scratch.resolve("doomed.txt"))).isTrue();
      assertThat(Autosave.abandoned(settings.resolve("autosave"), new ProjectFolder(root)))
          .as("a living studio's work")
          .isEmpty();
    } finally {
      doomed.destroyForcibly().waitFor();
    }
    assertThat(Checkout.files(root)).isEqualTo(before);
    theySave(project -> moved(project, 2, "Meadow"));

    studio.close();
    // A new window has the focus, which the killed one took.
    studio = new StudioDriver(settings);
    studio.click("Open project…");
    studio.fill("#folder", root);
    // Not by Enter, which repeats while the window is busy and would answer the offer too.
    studio.click("Open", "Recover");
    save();
    assertThat(root.resolve("models/crate.glb")).hasBinaryContent(GLB);
    assertThat(studio.object("Meadow").id()).isEqualTo(yard.ground.id());
    studio.until("nothing is left to recover", () -> !hasAutosave());
  }

  @Test
  void aProjectOfAnOlderFormatIsUpgradedOnlyIfTheDesignerAgrees() throws IOException {
    Yard.stateFormat(root, 1);
    studio.click("Open project…");
    studio.enter("#folder", root);
    studio.find("Back up and upgrade");
    studio.keys(KeyCode.ESCAPE);
    assertThat(root.resolve("backups")).doesNotExist();

    studio.click("Open project…");
    studio.enter("#folder", root);
    studio.click("Back up and upgrade");
    studio.find("#inspector");
    assertThat(new ProjectFolder(root).older()).isEmpty();
    assertThat(new ProjectFolder(root.resolve("backups/format-1")).older()).isPresent();
  }
}
