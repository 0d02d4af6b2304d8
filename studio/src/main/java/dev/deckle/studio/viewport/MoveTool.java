package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.MoveDrag;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Selects, and moves by three arrows or by dragging a selected object over the ground. */
public record MoveTool(Document document) implements SceneTool {
  /** How long the arrows look, in pixels. */
  public static final double ARROW = 85;

  private static final double GRAB = 9;
  private static final List<Vec3> AXES = List.of(Vec3.RIGHT, Vec3.UP, Vec3.BACK);

  @Override
  public String name() {
    return "Move";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignC.CURSOR_MOVE;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.W;
  }

  @Override
  public String hint() {
    return "Click to select, then drag it or an arrow. Ctrl snaps.";
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    Selecting selecting = new Selecting(document);
    List<SceneObject> objects = document.selected(SceneObject.class);
    Optional<MoveDrag> drag =
        pivot()
            .flatMap(
                pivot ->
                    AXES.stream()
                        .filter(axis -> distance(pixel, pivot, axis, lens) <= GRAB)
                        .min(Comparator.comparingDouble(axis -> distance(pixel, pivot, axis, lens)))
                        .flatMap(axis -> MoveDrag.along(axis, pivot, objects, lens.ray(pixel))))
            .or(
                () ->
                    selecting
                        .under(pixel, lens)
                        .filter(hit -> objects.contains(hit.object()) && !event.isShiftDown())
                        .map(hit -> MoveDrag.level(hit.point(), objects)));
    if (drag.isEmpty()) {
      selecting.click(event, lens);
      return Drag.NONE;
    }
    return Drag.editing(document, "Move", (at, snap) -> drag.get().to(lens.ray(at), snap));
  }

  @Override
  public void paint(Sketch sketch) {
    pivot()
        .ifPresent(
            pivot ->
                IntStream.range(0, 3)
                    .forEach(
                        i ->
                            sketch.arrow(
                                pivot,
                                tip(pivot, AXES.get(i), sketch.lens()),
                                Sketch.AXES.get(i))));
  }

  private Optional<Vec3> pivot() {
    return new Selecting(document).active().map(object -> object.placement().position());
  }

  private static Vec3 tip(Vec3 pivot, Vec3 axis, Lens lens) {
    return pivot.plus(axis.times(ARROW * lens.metresPerPixel(pivot)));
  }

  private static double distance(Pixel pixel, Vec3 pivot, Vec3 axis, Lens lens) {
    List<Pixel> ends = lens.project(pivot, tip(pivot, axis, lens));
    return ends.isEmpty()
        ? Double.POSITIVE_INFINITY
        : pixel.distanceToSegment(ends.get(0), ends.get(1));
  }
}
