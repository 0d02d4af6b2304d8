package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.PrefabEdits;
import dev.deckle.studio.editor.stamp.StampTool;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.tool.stamp.Stamp;
import dev.deckle.studio.viewport.SceneView;
import java.util.List;
import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Times the stamp tool in the real studio window, among 5,000 instances. */
final class StampsBenchmark {
  private static final int PIECES = 5000;
  private static final int RUNS = 100;

  private StampsBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    Benchmarks.inStudio(
        scratch,
        Benchmarks.project(scratch, 100),
        (document, window) -> measure(document, window, figures));
  }

  private static void measure(Document document, Parent window, ObjectNode figures) {
    Id id = Id.random();
    SceneObject box = document.shown(Level.class).orElseThrow().objects().get(99);
    document.restructure("Make", now -> PrefabEdits.make(now, box, id), List.of(id));
    Stamp stamp = new Stamp(document.project().find(id, Prefab.class).orElseThrow());
    document.edit(
        "Fill",
        project ->
            stamp.press(
                project,
                document.arrangement().orElseThrow(),
                IntStream.range(0, PIECES)
                    .mapToObj(i -> new Vec3(i % 100 - 50, 0, 25 - Math.floor(i / 100.0)))
                    .toList()));
    SceneView view = (SceneView) window.lookup("#scene-view");
    Lists.ofType(view.tools(), StampTool.class).forEach(view::use);
    Node board = window.lookup("#scene");
    double[] moves = new double[RUNS];
    double[] stamps = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      Point2D at =
          board.localToScene(
              view.lens().width() * (0.3 + 0.6 * run / RUNS), view.lens().height() * 0.7);
      moves[run] =
          Benchmarks.millis(
              () -> {
                fire(board, MouseEvent.MOUSE_MOVED, at);
                window.layout();
              });
      stamps[run] =
          Benchmarks.millis(
              () -> {
                fire(board, MouseEvent.MOUSE_PRESSED, at);
                fire(board, MouseEvent.MOUSE_RELEASED, at);
                window.layout();
              });
      if (!document.undoLabel().orElseThrow().startsWith("Stamp")) {
        throw new IllegalStateException("Nothing was stamped");
      }
      document.undo();
      window.layout();
    }
    figures
        .put("pieces", PIECES)
        .put("moveMedianMillis", Benchmarks.percentile(moves, 0.5))
        .put("move95Millis", Benchmarks.percentile(moves, 0.95))
        .put("stampMedianMillis", Benchmarks.percentile(stamps, 0.5))
        .put("stamp95Millis", Benchmarks.percentile(stamps, 0.95));
  }

  private static void fire(Node board, EventType<MouseEvent> kind, Point2D at) {
    board.fireEvent(
        new MouseEvent(
            kind,
            at.getX(),
            at.getY(),
            0,
            0,
            kind == MouseEvent.MOUSE_MOVED ? MouseButton.NONE : MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            kind == MouseEvent.MOUSE_PRESSED,
            false,
            false,
            false,
            false,
            false,
            null));
  }
}
