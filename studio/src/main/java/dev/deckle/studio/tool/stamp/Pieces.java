package dev.deckle.studio.tool.stamp;

import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Extents;
import dev.deckle.studio.tool.Picking;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The things of a level that can be seen, each in its box. An instance is one thing. It is measured
 * once for each edit, so that pointing is quick.
 */
public final class Pieces {
  /**
   * An object with its parts, all in the world's space. {@code seen} is round all of it, and {@code
   * box} round what it collides by.
   */
  public record Piece(SceneObject root, List<SceneObject> parts, Bounds box, Bounds seen) {
    public Optional<Ref<Prefab>> prefab() {
      return root.component(Instance.class).map(Instance::prefab);
    }
  }

  /** Where a ray meets one. */
  public record Hit(Piece piece, Vec3 point) {}

  private final Document document;
  private Map<Id, Piece> pieces = Map.of();
  private List<Model> models = List.of();
  private @Nullable Family measured;

  public Pieces(Document document) {
    this.document = document;
  }

  public List<Piece> meeting(Bounds box) {
    return all().filter(piece -> piece.box.meets(box)).toList();
  }

  public Optional<Hit> nearest(Ray ray, Predicate<Piece> among) {
    Picking picking = new Picking(document);
    return all()
        .filter(piece -> piece.seen.isHitBy(ray) && among.test(piece))
        .flatMap(
            piece ->
                picking
                    .nearest(piece.parts.stream(), ray)
                    .map(hit -> new Hit(piece, hit.point()))
                    .stream())
        .min(Comparator.comparingDouble(hit -> hit.point.distance(ray.origin())));
  }

  @SuppressWarnings("ReferenceEquality") /* The family is only replaced when the level is. */
  private Stream<Piece> all() {
    List<Model> modelsNow = document.project().all(Model.class);
    if (measured != document.family() || !modelsNow.equals(models)) {
      Map<Id, Piece> before = modelsNow.equals(models) ? pieces : Map.of();
      measured = document.family();
      models = modelsNow;
      pieces = new LinkedHashMap<>();
      Picking picking = new Picking(document);
      Extents extents = new Extents(document);
      picking
          .visible()
          .collect(
              Collectors.groupingBy(
                  object -> object.id().outermost(), LinkedHashMap::new, Collectors.toList()))
          .forEach(
              (id, parts) ->
                  Optional.ofNullable(before.get(id))
                      .filter(known -> known.parts.equals(parts))
                      .or(
                          () ->
                              extents
                                  .of(parts)
                                  .map(
                                      box ->
                                          new Piece(
                                              parts.get(0), parts, box, picking.bounds(parts))))
                      .ifPresent(piece -> pieces.put(id, piece)));
    }
    return pieces.values().stream();
  }
}
