package dev.deckle.runtime.sim;

import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

/**
 * A particle effect that is playing at an entity. Only presentation works the particles out. Times
 * are those of {@link Spectacle#now}.
 */
public final class Plume {
  private final Ref<ParticleEffect> effect;
  private final Entity entity;
  private final @Nullable Vec3 offset;
  private final double start;
  private final long seed;
  private double stop = Double.POSITIVE_INFINITY;

  /** With no offset, it is the entity's own {@link Emitter}'s. */
  Plume(Ref<ParticleEffect> effect, Entity entity, @Nullable Vec3 offset, double start, long seed) {
    this.effect = effect;
    this.entity = entity;
    this.offset = offset;
    this.start = start;
    this.seed = seed;
  }

  public Ref<ParticleEffect> effect() {
    return effect;
  }

  public Entity entity() {
    return entity;
  }

  public double start() {
    return start;
  }

  /** When it stopped giving off particles; infinity until then. */
  public double stop() {
    return stop;
  }

  public boolean isStopped() {
    return Double.isFinite(stop);
  }

  public long seed() {
    return seed;
  }

  /** Its offset, amount and tint as they are now. */
  public Emitter settings() {
    return offset == null
        ? entity.settings(Emitter.class)
        : new Emitter(effect, offset, 1, Colour.WHITE);
  }

  /** Where it is between the last tick, at 0, and this one, at 1. */
  public Pose poseAt(double share) {
    Pose pose = entity.isInPlay() ? entity.poseAt(share) : entity.pose();
    return new Pose(
        pose.toWorld(entity.bounds().centre().plus(settings().offset())), pose.rotation());
  }

  public void stopAt(double moment) {
    stop = Math.min(stop, moment);
  }
}
