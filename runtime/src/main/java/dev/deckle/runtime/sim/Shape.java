package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.SceneObject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What an entity is drawn as and collides by, in its own space and at its final size.
 *
 * @param hulls empty where it has no body
 */
public record Shape(Mesh mesh, List<Convex> hulls) {
  /** How far each piece's hulls are set back from a cut, so that a loose piece cannot jam. */
  private static final double KERF = 3 * RigidBody.MARGIN;

  static Shape of(SceneObject object, Model model, Meshes meshes) {
    Vec3 scale = object.placement().scale();
    Mesh mesh =
        scale.equals(Vec3.ONE)
            ? meshes.of(model)
            : meshes.of(model).transformed(Affine.scaling(scale));
    Optional<Body> body = object.component(Body.class);
    if (body.isEmpty()) {
      return new Shape(mesh, List.of());
    }
    return solid(
        mesh,
        model.hullSet(body.get().hullSet()).stream()
            .flatMap(set -> set.hulls().stream())
            .filter(hull -> !hull.points().isEmpty())
            .map(hull -> Convex.wrapping(hull.points().stream().map(scale::times).toList()))
            .toList());
  }

  /** The parts below and above a plane; none where it misses. */
  List<Shape> cut(Plane plane, Colour inside) {
    return Piece.of(Solid.of(mesh), hulls, List.of())
        .cut(plane, new Cutting(Surface.cap(inside), 0.01, 0, KERF))
        .stream()
        .sorted(Comparator.comparingInt(Piece.Outcome::side))
        .map(outcome -> new Shape(outcome.piece().solid().mesh(), outcome.piece().hulls().parts()))
        .toList();
  }

  double volume() {
    return hulls.stream().mapToDouble(Convex::volume).sum();
  }

  Collider ball() {
    Vec3 size = mesh.bounds().size();
    return new Collider.Ball(
        mesh.bounds().centre(), Math.max(size.x(), Math.max(size.y(), size.z())) / 2);
  }

  private static Shape solid(Mesh mesh, List<Convex> hulls) {
    return new Shape(mesh, hulls.isEmpty() ? List.of(Convex.wrapping(mesh.points())) : hulls);
  }
}
