package dev.deckle.studio.editor.hull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Points that are clicked on the model, until a hull is made round them. */
final class PointPicking extends VBox {
  private static final int FEWEST = 3;

  /** A click this many pixels from a corner of the triangle under it takes that corner. */
  private static final double PULL = 10;

  private final Desk desk;
  private final Label count = Controls.note("");
  private final Button make =
      Controls.styled(
          Controls.compact("Make hull", "Wrap a hull round the points (Enter).", this::finish),
          Styles.ACCENT);
  private final List<Vec3> points = new ArrayList<>();
  private Optional<Id> on = Optional.empty();

  PointPicking(Desk desk) {
    this.desk = desk;
    Controls.styled(this, "form")
        .getChildren()
        .addAll(
            count,
            Controls.row(
                make, Controls.compact("Cancel", "Forget the points (Escape).", this::stop)));
  }

  boolean isOn() {
    return on.isPresent();
  }

  void start() {
    on = desk.subject().map(held -> held.object().id());
    points.clear();
    desk.choose(HullChoice.NOTHING);
  }

  void follow() {
    on = on.filter(id -> desk.subject().filter(held -> held.object().id().equals(id)).isPresent());
    Controls.show(this, isOn());
    make.setDisable(points.size() < FEWEST);
    count.setText(
        Words.count(points.size(), "point")
            + ". Click the model for at least "
            + FEWEST
            + ". Backspace takes one back.");
  }

  void press(Subject subject, Pixel pixel, Lens lens) {
    Ray ray = subject.toModel(lens.ray(pixel));
    ToDoubleFunction<Vec3> away =
        point ->
            lens.project(subject.toWorld().point(point))
                .map(pixel::distance)
                .orElse(Double.POSITIVE_INFINITY);
    subject
        .mesh()
        .triangles()
        .filter(face -> Double.isFinite(face.distanceAlong(ray)))
        .min(Comparator.comparingDouble(face -> face.distanceAlong(ray)))
        .map(
            face ->
                Stream.of(face.a(), face.b(), face.c())
                    .filter(corner -> away.applyAsDouble(corner) <= PULL)
                    .min(Comparator.comparingDouble(away))
                    .orElse(ray.at(face.distanceAlong(ray))))
        .filter(point -> !points.contains(point))
        .ifPresent(points::add);
    desk.refresh();
  }

  /** Returns whether the key was used. */
  boolean key(KeyCode key) {
    switch (key) {
      case ENTER -> make.fire();
      case ESCAPE -> stop();
      case BACK_SPACE, DELETE -> {
        points.subList(Math.max(0, points.size() - 1), points.size()).clear();
        desk.refresh();
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  void paint(Subject subject, Sketch sketch) {
    points.forEach(point -> sketch.dot(subject.toWorld().point(point), Sketch.SELECTED));
  }

  private void finish() {
    on = Optional.empty();
    desk.add("Add hull", any -> HullEdits.round(points));
  }

  private void stop() {
    on = Optional.empty();
    desk.refresh();
  }
}
