package dev.deckle.runtime.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.LandChunk;
import java.util.List;

/** Makes Bullet's shape for a collider, in the frame that its body has. */
final class CollisionShapes {
  private CollisionShapes() {}

  static CollisionShape of(Collider collider, Pose frame) {
    if (collider instanceof Collider.Ball ball) {
      return new SphereCollisionShape((float) ball.radius());
    }
    if (collider instanceof Collider.Capsule capsule) {
      return new CapsuleCollisionShape(
          (float) capsule.radius(), (float) Math.max(0, capsule.height() - 2 * capsule.radius()));
    }
    if (collider instanceof Collider.Ground ground) {
      return heightfield(ground.chunk());
    }
    List<List<Vec3>> parts =
        ((Collider.Hulls) collider)
            .parts().stream()
                .map(part -> part.points().stream().map(frame::toLocal).toList())
                .toList();
    if (parts.size() == 1) {
      // Most pieces are one hull, which collides much faster bare than in a compound.
      return hull(parts.get(0), Vec3.ZERO);
    }
    CompoundCollisionShape compound = new CompoundCollisionShape();
    compound.setMargin((float) Body.MARGIN);
    for (List<Vec3> points : parts) {
      // Each part sits on its own centre, since Bullet sizes its contact tolerances from there.
      Vec3 middle = Bounds.around(points).centre();
      compound.addChildShape(hull(points, middle), Jme.vector(middle));
    }
    return compound;
  }

  private static CollisionShape heightfield(LandChunk chunk) {
    Chunking size = chunk.chunking();
    Vec3 cell = new Vec3(size.width() / size.columns(), 1, size.depth() / size.rows());
    CollisionShape shape =
        new HeightfieldCollisionShape(
            size.rows() + 1,
            size.columns() + 1,
            chunk.heights(),
            Jme.vector(cell),
            PhysicsSpace.AXIS_Y,
            false,
            false,
            false,
            false);
    shape.setMargin((float) Body.MARGIN);
    return shape;
  }

  private static CollisionShape hull(List<Vec3> points, Vec3 middle) {
    HullCollisionShape hull =
        new HullCollisionShape(
            points.stream().map(point -> Jme.vector(point.minus(middle))).toList());
    hull.setMargin((float) Body.MARGIN);
    return hull;
  }
}
