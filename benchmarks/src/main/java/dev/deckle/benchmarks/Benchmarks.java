package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.app.Studio;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.stage.Stage;

/** Runs the benchmark that is named. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The toolkit's thread would keep a failed run alive.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          failure.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    ObjectNode figures = JsonNodeFactory.instance.objectNode();
    try (Scratch scratch = new Scratch()) {
      switch (arguments.length == 3 && arguments[0].equals("cut")
          ? "cut MODEL PLANES"
          : arguments.length == 2 && arguments[0].equals("export")
              ? "export PROJECT"
              : String.join(" ", arguments)) {
        case "cut MODEL PLANES" ->
            CutBenchmark.run(Path.of(arguments[1]), Path.of(arguments[2]), figures);
        case "clips" -> ClipsBenchmark.run(scratch, figures);
        case "companions" -> CompanionsBenchmark.run(scratch, figures);
        case "edit" -> EditBenchmark.run(scratch, figures);
        case "export PROJECT" -> TitleBenchmark.run(scratch, Path.of(arguments[1]), figures);
        case "growth" -> GrowthBenchmark.run(scratch, figures);
        case "pieces" -> PiecesBenchmark.run(scratch, figures);
        case "placing" -> PlacingBenchmark.run(scratch, figures);
        case "repeats" -> RepeatsBenchmark.run(scratch, figures);
        case "stamps" -> StampsBenchmark.run(scratch, figures);
        case "start" -> StartBenchmark.run(scratch, figures);
        case "strings" -> StringsBenchmark.run(scratch, figures);
        case "strokes" -> StrokesBenchmark.run(scratch, figures);
        case "terrain" -> TerrainBenchmark.run(scratch, figures);
        case "tick" -> TickBenchmark.run(scratch, figures);
        default ->
            System.err.println(
                "Usage: benchmarks/run clips | companions | edit | growth | pieces | placing | repeats | stamps | start | strings | strokes | terrain | tick | cut MODEL PLANES | export PROJECT");
      }
    }
    System.out.write(JsonText.print(figures));
    System.exit(figures.isEmpty() ? 2 : 0);
  }

  /** The default template, with its first level filled up with a field of boxes. */
  static Path project(Scratch scratch, int objects) {
    ProjectFolder folder =
        Template.all(Installation.current())
            .get(0)
            .createAt(scratch.file("project-" + objects), "Benchmark");
    Level level = folder.saved().all(Level.class).get(0);
    SceneObject first = new SceneObject();
    Project project =
        new ModelEdits(folder.models())
            .addShape(folder.saved(), level, first, "Box", BlockOut.box());
    List<Component> box = project.find(first.id(), SceneObject.class).orElseThrow().components();
    folder.save(
        project.with(
            ObjectEdits.add(
                level,
                IntStream.range(level.objects().size(), objects)
                    .mapToObj(
                        i ->
                            new SceneObject(
                                Id.random(),
                                "Box " + i,
                                new Placement()
                                    .at(new Vec3(i % 100 * 2, 0, -2 * Math.floor(i / 100.0))),
                                box))
                    .toList())));
    return folder.root();
  }

  /** Opens a project in the real window, and waits for some work on its thread. */
  static void inStudio(Scratch scratch, Path project, BiConsumer<Document, Parent> work) {
    CompletableFuture<Runnable> opened = new CompletableFuture<>();
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          Studio studio = new Studio(stage, Installation.current(), scratch.file("settings"));
          studio.open(project);
          new AnimationTimer() {
            @Override
            public void handle(long now) {
              studio
                  .document()
                  .ifPresent(
                      document -> {
                        stop();
                        opened.complete(() -> work.accept(document, stage.getScene().getRoot()));
                      });
            }
          }.start();
        });
    opened.thenAcceptAsync(Runnable::run, Platform::runLater).join();
  }

  /** The bytes in use, once the garbage is gone. */
  static long heap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Of the later half of some runs; the earlier half warms the JVM up. */
  static double percentile(double[] runs, double share) {
    double[] warm = Arrays.stream(runs, runs.length / 2, runs.length).sorted().toArray();
    return Numbers.round(warm[(int) (share * (warm.length - 1))], 2);
  }
}
