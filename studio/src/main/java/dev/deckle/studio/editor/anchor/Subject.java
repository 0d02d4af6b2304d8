package dev.deckle.studio.editor.anchor;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.geometry.anchor.Grip;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** The object whose anchors are being edited, in the world's space, with its model's mesh. */
record Subject(Document document, SceneObject object, Mesh mesh) {
  /** The object that was selected last, if it has a shape that could be cut. */
  static Optional<Subject> of(Document document) {
    return new Selecting(document)
        .active()
        .filter(object -> !object.has(Player.class) && !object.has(Tool.class))
        .filter(object -> Double.isFinite(AnchorEdits.at(object, Vec3.ONE).length()))
        .flatMap(
            object -> document.meshOf(object).map(mesh -> new Subject(document, object, mesh)));
  }

  List<Vec3> anchors() {
    return AnchorEdits.of(object);
  }

  Vec3 inWorld(Vec3 anchor) {
    return object.placement().toWorld().point(anchor);
  }

  /** The one of some anchors whose marker is under the pointer. */
  Optional<Vec3> under(Pixel pixel, List<Vec3> anchors, Lens lens) {
    ToDoubleFunction<Vec3> away =
        anchor ->
            lens.project(inWorld(anchor)).map(pixel::distance).orElse(Double.POSITIVE_INFINITY);
    return anchors.stream()
        .filter(anchor -> away.applyAsDouble(anchor) <= Sketch.MARKER_RADIUS)
        .min(Comparator.comparingDouble(away));
  }

  /**
   * Where an anchor goes when it is dragged to a ray. One that misses takes it to the nearest edge.
   */
  Optional<Vec3> slid(Vec3 anchor, Ray ray) {
    return new Picking(document)
        .on(object, ray)
        .map(hit -> AnchorEdits.at(object, hit.point()))
        .or(
            () ->
                ray.meet(new Plane(inWorld(anchor), ray.direction()))
                    .map(point -> Grip.snapped(AnchorEdits.at(object, point), mesh)));
  }

  UnaryOperator<Project> changing(UnaryOperator<SceneObject> change) {
    return project -> ObjectEdits.change(project, List.of(object), change);
  }
}
