package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives entities their shapes and their bodies, and cuts them. */
public final class Bodies {
  /** Below this mass in kilograms, Bullet throws a piece about. */
  private static final double LIGHTEST_PIECE = 0.02;

  /** All that a shape is made from, so that alike objects share one. */
  private record Mould(Id model, Vec3 scale, boolean solid, Optional<Ref<HullSet>> hullSet) {}

  private final World world;
  private final Roster roster;
  private final Map<Mould, Shape> shapes = new HashMap<>();

  Bodies(World world, Roster roster) {
    this.world = world;
    this.roster = roster;
  }

  /** Makes an entity that has a Body component fixed, moved or dynamic. */
  public void setMotion(Entity entity, Body.Motion motion) {
    if (entity.isLoose()) {
      entity.home = entity.base.toLocal(entity.pose().movedBy(entity.offset.negated()));
    }
    entity.motion = motion;
    if (!entity.isInPlay()) {
      return;
    }
    Body settings = entity.settings(Body.class);
    Shape shape = entity.shape().orElseThrow();
    boolean wholeBall = settings.shape() == Body.Shape.BALL && entity.mass == settings.mass();
    setBody(
        entity,
        world
            .physics()
            .add(
                wholeBall ? shape.ball() : new Collider.Hulls(shape.hulls()),
                entity.pose(),
                settings,
                motion,
                motion == Body.Motion.MOVED
                    ? RigidBody.IMMOVABLE
                    : Math.max(entity.mass, LIGHTEST_PIECE)));
  }

  public void setBody(Entity entity, @Nullable RigidBody body) {
    entity.body().ifPresent(world.physics()::remove);
    entity.setBody(body);
  }

  /**
   * Cuts a cuttable entity along a plane in the world. Returns the pieces below and above it, if it
   * hits.
   */
  public List<Entity> cut(Entity whole, Plane plane) {
    Plane local = whole.pose().toLocal(plane);
    List<Shape> halves =
        whole.shape().orElseThrow().cut(local, whole.settings(Cuttable.class).inside());
    if (halves.isEmpty()) {
      return List.of();
    }
    double density = whole.mass / halves.stream().mapToDouble(Shape::volume).sum();
    List<Entity> pieces = new ArrayList<>();
    for (Shape shape : halves) {
      Entity piece = whole.piece(shape);
      piece.mass = density * shape.volume();
      roster.addBefore(whole, piece);
      setMotion(piece, Body.Motion.DYNAMIC);
      whole.body().ifPresent(piece.body().orElseThrow()::inheritMotion);
      pieces.add(piece);
    }
    world.remove(whole);
    world.announce(IsCut.class, whole, null);
    world.emit(new SimEvent.Split(whole, local, List.copyOf(pieces)));
    return pieces;
  }

  Shape shapeOf(SceneObject object, Model model) {
    Mould mould =
        new Mould(
            model.id(),
            object.placement().scale(),
            object.has(Body.class),
            object.component(Body.class).map(Body::hullSet));
    return shapes.computeIfAbsent(mould, same -> Shape.of(object, model, world.meshes()));
  }
}
