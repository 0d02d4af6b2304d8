package dev.deckle.runtime.sim;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Film;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Makes the shapes of objects, so that alike ones share one. */
final class Moulds {
  /**
   * A model takes long to get ready for cutting, so that outlasts a level, until its mesh is let
   * go.
   */
  private static final Map<Mesh, Solid> SOLIDS = Collections.synchronizedMap(new WeakHashMap<>());

  /** All that a shape is made from. */
  private record Mould(
      Id model,
      Vec3 scale,
      boolean solid,
      Optional<Ref<HullSet>> hullSet,
      Optional<Cuttable> cuttable) {}

  final Meshes meshes;
  private final Map<Mould, Shape> shapes = new HashMap<>();

  Moulds(Meshes meshes) {
    this.meshes = meshes;
  }

  /** The object is in the world's space. */
  Optional<Shape> shapeOf(SceneObject object, Project project) {
    Optional<Body> body = object.component(Body.class);
    return project
        .modelOf(object)
        .map(
            model ->
                shapes.computeIfAbsent(
                    new Mould(
                        model.id(),
                        object.placement().scale(),
                        body.isPresent() || object.has(Tool.class),
                        body.map(Body::hullSet),
                        body.flatMap(any -> object.component(Cuttable.class))),
                    mould -> cast(mould, model)));
  }

  /** Gets ready whatever could be spawned and then cut, so that no tick has to. */
  void prepare(Project project) {
    for (Prefab prefab : project.all(Prefab.class)) {
      if (prefab.root().isPresent()
          && prefab.objects().stream().anyMatch(object -> object.has(Cuttable.class))) {
        Expansion instance = Spawns.instance(prefab, prefab.id(), Pose.ORIGIN);
        new Family(prefab.withObjects(instance.objects()))
            .flattened().objects().stream()
                .filter(object -> object.has(Cuttable.class))
                .forEach(object -> shapeOf(object, project));
      }
    }
  }

  private Shape cast(Mould mould, Model model) {
    Mesh modelled = meshes.of(model);
    Mesh mesh =
        mould.scale.equals(Vec3.ONE) ? modelled : modelled.transformed(Affine.scaling(mould.scale));
    if (!mould.solid) {
      return new Shape(mesh, List.of());
    }
    List<Convex> hulls =
        model.hullSet(mould.hullSet.orElse(null)).stream()
            .flatMap(set -> set.hulls().stream())
            .filter(hull -> !hull.points().isEmpty())
            .map(hull -> Convex.wrapping(hull.points().stream().map(mould.scale::times).toList()))
            .toList();
    if (mould.cuttable.isEmpty()) {
      return new Shape(mesh, Film.unless(hulls, mesh));
    }
    Cuttable cuttable = mould.cuttable.get();
    Piece uncut = cuttable.uncut(SOLIDS.computeIfAbsent(modelled, Solid::of), mould.scale);
    return new Shape(mesh, Piece.of(uncut.solid(), hulls, uncut.anchors()), cuttable.cutting());
  }
}
