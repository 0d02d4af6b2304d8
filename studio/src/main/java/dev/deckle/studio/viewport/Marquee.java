package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.input.MouseEvent;

/** A press that is either a click, or drags a box round things. */
public final class Marquee {
  private List<Pixel> corners = List.of();

  /** {@code boxed} is given the test of whether a point of the world is in the box. */
  public Drag begin(
      MouseEvent press, Lens lens, Runnable clicked, Consumer<Predicate<Vec3>> boxed) {
    Drag stretch = (at, snap) -> corners = List.of(Board.at(press), at);
    return stretch.then(
        () -> {
          Bounds box = Bounds.around(corners.stream().map(Marquee::flat).toList());
          corners = List.of();
          if (box.isEmpty()) {
            clicked.run();
          } else {
            boxed.accept(
                point -> lens.project(point).map(Marquee::flat).filter(box::contains).isPresent());
          }
        });
  }

  /** Whether a press adds to what is chosen. */
  public static boolean adds(MouseEvent press) {
    return press.isShiftDown() || press.isShortcutDown();
  }

  public void paint(Sketch sketch) {
    if (!corners.isEmpty()) {
      sketch.rectangle(corners.get(0), corners.get(1));
    }
  }

  private static Vec3 flat(Pixel pixel) {
    return new Vec3(pixel.x(), pixel.y(), 0);
  }
}
