package dev.deckle.runtime.sim;

import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Tremor;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The particle effects and the shakes that are under way. They are only for show: nothing in the
 * game reads them, and they use none of its chance.
 */
public final class Spectacle {
  /** Of each. Beyond this the oldest go, so that a runaway rule cannot swamp the picture. */
  private static final int MOST = 256;

  private final World world;
  private final List<Plume> plumes = new ArrayList<>();
  private final List<Tremor> tremors = new ArrayList<>();
  private long started;
  private long ticksAlone;

  Spectacle(World world) {
    this.world = world;
  }

  /** In seconds, at the end of this tick. */
  public double now() {
    return timeAt(1);
  }

  /** Has a tick that the rest of the world does not. */
  void goOnAlone() {
    ticksAlone++;
    tidy();
  }

  /** In seconds, between the last tick, at 0, and this one, at 1. */
  public double timeAt(double share) {
    return (world.tick() + ticksAlone + share - 1) * Simulation.TICK;
  }

  public List<Plume> plumes() {
    return Collections.unmodifiableList(plumes);
  }

  public List<Tremor> tremors() {
    return Collections.unmodifiableList(tremors);
  }

  /**
   * Starts an effect.
   *
   * @param offset null for the entity's own {@link Emitter}
   * @param age how many seconds it is to have been playing already
   */
  public Plume play(Ref<ParticleEffect> effect, Entity entity, @Nullable Vec3 offset, double age) {
    if (plumes.size() >= MOST) {
      plumes.stream()
          .filter(plume -> plume.isStopped() || !loops(plume))
          .findFirst()
          .ifPresent(plumes::remove);
    }
    Plume plume = new Plume(effect, entity, offset, now() - age, started++);
    plumes.add(plume);
    return plume;
  }

  public void shake(Shake shake) {
    if (tremors.size() >= MOST) {
      tremors.remove(0);
    }
    tremors.add(new Tremor(shake.what(), shake.strength(), now(), shake.time()));
  }

  public boolean loops(Plume plume) {
    return effectOf(plume).filter(ParticleEffect::loops).isPresent();
  }

  /** Empty once a live edit has deleted it. */
  public Optional<ParticleEffect> effectOf(Plume plume) {
    return world.project().find(plume.effect(), ParticleEffect.class);
  }

  /** Forgets what there is no more to see of. */
  public void tidy() {
    double past = timeAt(0);
    tremors.removeIf(tremor -> tremor.isOver(past));
    plumes.removeIf(
        plume ->
            effectOf(plume)
                .map(
                    effect ->
                        past > plume.stop() + effect.longestLife()
                            || (!effect.loops() && past > plume.start() + effect.length()))
                .orElse(true));
  }
}
