package dev.deckle.studio.tool;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lowers objects until they rest on what is under them. */
public record Floor(Document document) {
  /** How many of an object's lowest corners feel for the floor. */
  private static final int FEELERS = 48;

  /**
   * One that is sunk into the floor by less than half its height is lifted out. With no floor, it
   * goes to zero.
   */
  public SceneObject drop(SceneObject object, List<SceneObject> falling) {
    Picking picking = new Picking(document);
    List<SceneObject> all =
        document.family().withDescendants(List.of(object)).stream()
            .map(document.family()::inWorld)
            .toList();
    List<SceneObject> solid =
        all.stream().filter(each -> document.meshOf(each).isPresent()).toList();
    List<Vec3> corners =
        (solid.isEmpty() ? List.of(object) : solid)
            .stream()
                .flatMap(
                    each ->
                        document
                            .meshOf(each)
                            .map(Mesh::points)
                            .orElseGet(() -> picking.localBounds(each).corners())
                            .stream()
                            .map(each.placement().toWorld()::point))
                .distinct()
                .sorted(Comparator.comparingDouble(Vec3::y))
                .toList();
    Bounds box = Bounds.around(corners);
    Set<Id> moving =
        document.family().withDescendants(falling).stream()
            .map(SceneObject::id)
            .collect(Collectors.toSet());
    List<SceneObject> others =
        picking.visible().filter(other -> !moving.contains(other.id())).toList();
    double fall =
        Stream.concat(
                Stream.of(box.centre().withAxis(1, box.min().y())), corners.stream().limit(FEELERS))
            .flatMapToDouble(
                corner -> {
                  Ray down = new Ray(corner.withAxis(1, box.centre().y()), Vec3.UP.negated());
                  return others.stream()
                      .flatMap(other -> picking.on(other, down).stream())
                      .mapToDouble(hit -> corner.y() - hit.point().y());
                })
            .min()
            .orElse(box.min().y());
    return object.placed(
        object.placement().at(object.placement().position().minus(Vec3.UP.times(fall)).rounded(3)));
  }
}
