package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import java.util.Optional;

/**
 * An entity's placement from its parent, as the inspector counts it, to read and to change in play.
 */
public final class Posing {
  /** A rotation has many sets of angles, so the last one given is kept while it is still true. */
  private static final class Angles {
    Quat rotation = Quat.NONE;
    Vec3 degrees = Vec3.ZERO;
  }

  private final World world;
  private final Entity entity;
  private final Vec3 parentScale;
  private final Angles angles;

  public Posing(World world, Entity entity) {
    this.world = world;
    this.entity = entity;
    parentScale =
        Optional.ofNullable(entity.carrier)
            .flatMap(world::find)
            .filter(entity::isChildOf)
            .map(parent -> parent.source().placement().scale())
            .orElse(Vec3.ONE);
    angles = entity.state(Angles.class, Angles::new);
  }

  public Vec3 position() {
    return divided(home().position(), parentScale);
  }

  public void setPosition(Vec3 position) {
    world.carrying().rehome(entity, new Pose(position.times(parentScale), home().rotation()));
  }

  public Vec3 rotation() {
    Quat now = home().rotation();
    if (!now.equals(angles.rotation)) {
      angles.rotation = now;
      angles.degrees =
          world
              .project()
              .find(entity.origin(), SceneObject.class)
              .map(made -> made.placement().rotation())
              .filter(made -> Quat.ofDegrees(made).inverse().times(now).degrees().length() < 1e-3)
              .orElseGet(now::degrees);
    }
    return angles.degrees;
  }

  public void setRotation(Vec3 degrees) {
    angles.degrees = degrees;
    angles.rotation = Quat.ofDegrees(degrees);
    world.carrying().rehome(entity, new Pose(home().position(), angles.rotation));
  }

  public Vec3 scale() {
    return divided(entity.swell.times(entity.source().placement().scale()), parentScale);
  }

  /** It changes how the entity and its children are drawn, and not what they collide by. */
  public void setScale(Vec3 scale) {
    entity.swell = divided(scale.times(parentScale), entity.source().placement().scale());
  }

  private Pose home() {
    return entity.isLoose() || entity == world.player()
        ? entity.base.toLocal(entity.pose())
        : entity.home;
  }

  private static Vec3 divided(Vec3 vector, Vec3 by) {
    return new Vec3(
        by.x() == 0 ? 0 : vector.x() / by.x(),
        by.y() == 0 ? 0 : vector.y() / by.y(),
        by.z() == 0 ? 0 : vector.z() / by.z());
  }
}
