package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Polygons;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Draws an outline on the ground, corner by corner, and raises it into a solid. */
public final class OutlineTool implements SceneTool {
  private static final double SNAP = 0.25;

  private final Workbench workbench;
  private final BiConsumer<BlockOut, Vec3> finished;
  private final List<Vec3> corners = new ArrayList<>();

  /** {@code finished} gets the solid, and where its origin was drawn. */
  public OutlineTool(Workbench workbench, BiConsumer<BlockOut, Vec3> finished) {
    this.workbench = workbench;
    this.finished = finished;
  }

  @Override
  public String name() {
    return "Extrude";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignV.VECTOR_POLYGON;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.X;
  }

  @Override
  public String hint() {
    return "Click the corners of an outline, and then the first one or Enter. Ctrl snaps.";
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    if (corners.size() > 2
        && lens.project(corners.get(0))
            .filter(first -> first.distance(pixel) <= Sketch.MARKER_RADIUS)
            .isPresent()) {
      finish();
    } else {
      pointUnder(pixel, lens)
          .map(
              point ->
                  event.isShortcutDown()
                      ? new Vec3(
                          Numbers.snap(point.x(), SNAP), point.y(), Numbers.snap(point.z(), SNAP))
                      : point)
          .filter(point -> !corners.contains(point))
          .ifPresent(corners::add);
    }
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    if (!corners.isEmpty()) {
      sketch.path(
          Stream.concat(corners.stream(), pointUnder(sketch.pointer(), sketch.lens()).stream())
              .toList(),
          Sketch.SELECTED);
      corners.forEach(corner -> sketch.knob(corner, Color.WHITE));
    }
  }

  @Override
  public boolean key(KeyEvent event) {
    if (corners.isEmpty()) {
      return false;
    }
    switch (event.getCode()) {
      case ENTER -> finish();
      case ESCAPE -> corners.clear();
      case BACK_SPACE, DELETE -> corners.remove(corners.size() - 1);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The first corner lands on whatever is there, and the rest are level with it. */
  private Optional<Vec3> pointUnder(Pixel pixel, Lens lens) {
    return (corners.isEmpty()
            ? Optional.of(new Picking(workbench.document()).landing(lens, pixel))
            : lens.ray(pixel).meet(new Plane(corners.get(0), Vec3.UP)))
        .map(point -> point.rounded(3));
  }

  private void finish() {
    if (Polygons.areaNormal(corners).length() < 1e-4 || crossesItself()) {
      workbench
          .jobs()
          .say(
              "An outline needs three corners, and must not cross itself. Backspace takes the last one back.");
      return;
    }
    Vec3 middle = Bounds.around(corners).centre().rounded(3);
    finished.accept(
        BlockOut.prism(corners.stream().map(corner -> corner.minus(middle)).toList(), Vec3.UP),
        middle);
    corners.clear();
  }

  private boolean crossesItself() {
    int count = corners.size();
    List<java.awt.geom.Line2D> edges =
        IntStream.range(0, count)
            .<java.awt.geom.Line2D>mapToObj(
                i ->
                    new java.awt.geom.Line2D.Double(
                        corners.get(i).x(),
                        corners.get(i).z(),
                        corners.get((i + 1) % count).x(),
                        corners.get((i + 1) % count).z()))
            .toList();
    return IntStream.range(0, count)
        .anyMatch(
            i ->
                IntStream.range(i + 2, i == 0 ? count - 1 : count)
                    .anyMatch(j -> edges.get(i).intersectsLine(edges.get(j))));
  }
}
