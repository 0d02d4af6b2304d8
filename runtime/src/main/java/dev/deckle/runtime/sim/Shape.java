package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Balance;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an entity is drawn as and collides by, in its own space and at its final size. It is made on
 * any thread, and then belongs to the simulation's.
 */
public final class Shape {
  /** Of the ball round its box. */
  final double radius;

  private final Mesh mesh;
  private final Collider.Hulls hulls;
  private final @Nullable Piece piece;
  private @Nullable Patches patches;

  /** One that cannot be cut. It has no hulls where it has no body. */
  Shape(Mesh mesh, List<Convex> hulls) {
    this.mesh = mesh;
    this.hulls = new Collider.Hulls(hulls, null);
    piece = null;
    radius = mesh.bounds().diagonal() / 2;
  }

  /** One that can be cut. All that takes long is worked out here, and not in a tick. */
  Shape(Mesh mesh, Piece piece, Cutting how) {
    this.mesh = mesh;
    this.piece = piece;
    radius = mesh.bounds().diagonal() / 2;
    hulls =
        new Collider.Hulls(piece.hulls().parts(), Balance.of(piece.solid(), how.sheetThickness()));
    patches = new Patches(mesh);
  }

  public Mesh mesh() {
    return mesh;
  }

  /** Empty where it cannot be cut. */
  public Optional<Piece> piece() {
    return Optional.ofNullable(piece);
  }

  /** Its triangles, for rays and distances. */
  public Patches patches() {
    if (patches == null) {
      patches = new Patches(mesh);
    }
    return patches;
  }

  Collider hulls() {
    return hulls;
  }

  Collider ball() {
    Vec3 size = mesh.bounds().size();
    return new Collider.Ball(
        mesh.bounds().centre(), Math.max(size.x(), Math.max(size.y(), size.z())) / 2);
  }
}
