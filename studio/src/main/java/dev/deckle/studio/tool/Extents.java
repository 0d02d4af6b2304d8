package dev.deckle.studio.tool;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Measures objects by what they collide by, so that moss or leaves on a block do not count. It
 * remembers each hull set's box.
 */
public final class Extents {
  private final Document document;
  private final IdentityHashMap<HullSet, Bounds> known = new IdentityHashMap<>();

  public Extents(Document document) {
    this.document = document;
  }

  /** Round an object that is in the world's space. Empty where it has no model. */
  public Optional<Bounds> of(SceneObject object) {
    return document
        .meshOf(object)
        .map(Mesh::bounds)
        .filter(box -> !box.isEmpty())
        .map(
            modelled -> {
              if (object
                  .component(Body.class)
                  .filter(body -> body.shape() == Body.Shape.BALL)
                  .isPresent()) {
                Vec3 size = modelled.size().times(object.placement().scale());
                Vec3 centre = object.placement().toWorld().point(modelled.centre());
                return new Bounds(centre, centre)
                    .grown(
                        Math.max(
                                Math.abs(size.x()),
                                Math.max(Math.abs(size.y()), Math.abs(size.z())))
                            / 2);
              }
              Bounds local =
                  hullsOf(object).map(this::boxOf).filter(box -> !box.isEmpty()).orElse(modelled);
              return Bounds.around(
                  local.corners().stream().map(object.placement().toWorld()::point).toList());
            });
  }

  /** Round those that are solid, or else round all that are seen. */
  public Optional<Bounds> of(List<SceneObject> objects) {
    boolean solid = objects.stream().anyMatch(object -> object.has(Body.class));
    return objects.stream()
        .filter(object -> !solid || object.has(Body.class))
        .flatMap(object -> of(object).stream())
        .reduce((one, other) -> one.with(other.min()).with(other.max()));
  }

  public Optional<HullSet> hullsOf(SceneObject object) {
    return object
        .component(Body.class)
        .flatMap(
            body ->
                document.project().modelOf(object).flatMap(model -> model.hullSet(body.hullSet())));
  }

  private Bounds boxOf(HullSet hulls) {
    return known.computeIfAbsent(
        hulls,
        set ->
            Bounds.around(set.hulls().stream().flatMap(hull -> hull.points().stream()).toList()));
  }
}
