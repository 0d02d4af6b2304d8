package dev.deckle.studio.editor.hull;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.viewport.Selecting;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The hull set that is being edited, with its model and the object that shows it, which is in the
 * world's space.
 *
 * @param set an empty one where the model has none yet; the first edit adds it
 */
record Subject(SceneObject object, Model model, Mesh mesh, HullSet set) {
  private static final HullSet UNMADE = new HullSet();

  /** The object that was selected last, with the set that it collides by. */
  static Optional<Subject> of(Document document) {
    return new Selecting(document)
        .active()
        .filter(
            object ->
                Double.isFinite(object.placement().toWorld().inverse().point(Vec3.ONE).length()))
        .flatMap(
            object ->
                document
                    .project()
                    .modelOf(object)
                    .flatMap(
                        model ->
                            document
                                .meshOf(model)
                                .map(
                                    mesh ->
                                        new Subject(object, model, mesh, worn(object, model)))));
  }

  private static HullSet worn(SceneObject object, Model model) {
    return model
        .hullSet(object.component(Body.class).map(Body::hullSet).orElse(null))
        .or(() -> model.hullSet(null))
        .orElse(UNMADE);
  }

  /** The set that the object collides by, which need not be the one that is being edited. */
  HullSet worn() {
    return worn(object, model);
  }

  /** With another of its model's sets; empty where the model has no such set. */
  Optional<Subject> showing(Id other) {
    return model.hullSets().stream()
        .filter(each -> each.id().equals(other))
        .findFirst()
        .map(found -> new Subject(object, model, mesh, found));
  }

  boolean hasSet() {
    return !model.hullSets().isEmpty();
  }

  Affine toWorld() {
    return object.placement().toWorld();
  }

  Ray toModel(Ray ray) {
    Affine inverse = toWorld().inverse();
    return new Ray(inverse.point(ray.origin()), inverse.direction(ray.direction()));
  }

  /** Changes the set as it is when the edit is made, which for long work is later. */
  UnaryOperator<Project> changing(UnaryOperator<HullSet> change) {
    return project ->
        project
            .find(model.id(), Model.class)
            .map(now -> project.with(HullEdits.change(now, hasSet() ? Ref.to(set) : null, change)))
            .orElse(project);
  }

  /**
   * Makes the object collide by a set. It names none for the first, so that it needs no override.
   */
  Project choosing(Project project, Id chosen) {
    boolean first =
        project
            .find(model.id(), Model.class)
            .flatMap(now -> now.hullSet(null))
            .filter(each -> each.id().equals(chosen))
            .isPresent();
    return ObjectEdits.change(
        project,
        List.of(object),
        each ->
            first && !each.has(Body.class)
                ? each
                : each.with(
                    Descriptor.with(
                        each.component(Body.class).orElseGet(Body::new),
                        "hullSet",
                        first ? null : new Ref<HullSet>(chosen))));
  }
}
