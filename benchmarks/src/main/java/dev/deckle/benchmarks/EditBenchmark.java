package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.process.Scratch;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.Parent;

/** Times a step of a drag, and an undo, in the real studio window with 5,000 objects. */
final class EditBenchmark {
  private static final int OBJECTS = 5000;
  private static final int RUNS = 400;

  private EditBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    Benchmarks.inStudio(
        scratch,
        Benchmarks.project(scratch, OBJECTS),
        (document, window) -> measure(document, window, figures));
  }

  private static void measure(Document document, Parent window, ObjectNode figures) {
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
    figures
        .put("objects", OBJECTS)
        .put("dragMedianMillis", Benchmarks.percentile(drags, 0.5))
        .put("drag95Millis", Benchmarks.percentile(drags, 0.95))
        .put("undoMedianMillis", Benchmarks.percentile(undos, 0.5))
        .put("undo95Millis", Benchmarks.percentile(undos, 0.95));
  }
}
