package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.app.Studio;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.stage.Stage;

/** Times a step of a drag, and an undo, in the real studio window with 5,000 objects. */
final class EditBenchmark {
  private static final int OBJECTS = 5000;
  private static final int RUNS = 400;

  private EditBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    Path project = Benchmarks.project(scratch, OBJECTS);
    CompletableFuture<ObjectNode> done = new CompletableFuture<>();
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
                        Platform.runLater(
                            () ->
                                done.complete(
                                    measure(document, stage.getScene().getRoot(), figures)));
                      });
            }
          }.start();
        });
    done.join();
  }

  private static ObjectNode measure(Document document, Parent window, ObjectNode figures) {
    List<SceneObject> moved =
        List.of(document.shown(Level.class).orElseThrow().objects().get(OBJECTS / 2));
    document.select(moved.get(0).id());
    ToDoubleFunction<Runnable> timed =
        change ->
            Benchmarks.millis(
                () -> {
                  change.run();

                  window.layout();
                });
    double[] drags = new double[RUNS];
    double[] undos = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      Vec3 to = Vec3.UP.times(run + 1);
      Document.Gesture drag = document.begin("Move");
      drags[run] =
          timed.applyAsDouble(
              () ->
                  drag.update(
                      project ->
                          ObjectEdits.change(
                              project, moved, object -> object.placed(object.placement().at(to)))));
      drag.commit();
      undos[run] = timed.applyAsDouble(document::undo);
    }
    return figures
        .put("objects", OBJECTS)
        .put("dragMedianMillis", Benchmarks.percentile(drags, 0.5))
        .put("drag95Millis", Benchmarks.percentile(drags, 0.95))
        .put("undoMedianMillis", Benchmarks.percentile(undos, 0.5))
        .put("undo95Millis", Benchmarks.percentile(undos, 0.95));
  }
}
