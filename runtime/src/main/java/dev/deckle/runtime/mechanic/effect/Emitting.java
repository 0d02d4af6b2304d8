package dev.deckle.runtime.mechanic.effect;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Plume;
import dev.deckle.runtime.sim.Spectacle;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.effect.PlayParticles;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.effect.StopParticles;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays each emitter's effect while its object is in play, and the effects and shakes that rules
 * ask for.
 */
public final class Emitting implements Mechanic {
  record Looping(Id effect, Id at, Vec3 offset) {}

  /** The loops that rules have started, and the objects whose own they have stopped. */
  record Kept(List<Looping> started, List<Id> stopped) {}

  private final World world;
  private final Spectacle spectacle;

  /** An entry outlasts a plume that has ended or been stopped, so that it is not started again. */
  private final Map<Entity, Plume> own = new HashMap<>();

  public Emitting(World world) {
    this.world = world;
    spectacle = world.spectacle();
    followEmitters(true);
    world.keeping().offer("particles", Kept.class, this::keep, this::restore);
  }

  private Kept keep() {
    return new Kept(
        spectacle.plumes().stream()
            .filter(
                plume ->
                    !plume.isStopped()
                        && spectacle.loops(plume)
                        && own.get(plume.entity()) != plume)
            .map(
                plume ->
                    new Looping(
                        plume.effect().id(), plume.entity().id(), plume.settings().offset()))
            .toList(),
        own.values().stream()
            .filter(plume -> plume.isStopped() || !spectacle.loops(plume))
            .map(plume -> plume.entity().id())
            .sorted()
            .toList());
  }

  private void restore(Kept kept) {
    followEmitters(true);
    own.values().stream()
        .filter(plume -> kept.stopped.contains(plume.entity().id()))
        .forEach(plume -> plume.stopAt(plume.start()));
    for (Looping loop : kept.started) {
      world
          .project()
          .find(loop.effect, ParticleEffect.class)
          .ifPresent(
              effect ->
                  world
                      .inPlay(loop.at)
                      .ifPresent(
                          entity ->
                              spectacle.play(
                                  Ref.to(effect), entity, loop.offset, effect.longestLife())));
    }
  }

  @Override
  public void afterPhysics() {
    followEmitters(false);
    for (Plume plume : spectacle.plumes()) {
      if (!plume.entity().isInPlay() && spectacle.loops(plume)) {
        plume.stopAt(spectacle.now());
      }
    }
    spectacle.tidy();
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof PlayParticles play) {
      orders
          .places(play.object())
          .forEach(entity -> play(requireNonNull(play.effect()), entity, play.offset()));
    } else if (action instanceof StopParticles stop) {
      orders.places(stop.object()).stream()
          .flatMap(entity -> playing(stop.effect(), entity))
          .forEach(plume -> plume.stopAt(spectacle.now()));
    } else if (action instanceof Shake shake) {
      spectacle.shake(shake);
    } else {
      return false;
    }
    return true;
  }

  private void play(Ref<ParticleEffect> effect, Entity entity, Vec3 offset) {
    if (playing(effect, entity).anyMatch(spectacle::loops)) {
      return;
    }
    Plume first = own.get(entity);
    if (first != null && first.effect().equals(effect) && offset.equals(Vec3.ZERO)) {
      own.put(entity, spectacle.play(effect, entity, null, 0));
    } else {
      spectacle.play(effect, entity, offset, 0);
    }
  }

  private Stream<Plume> playing(@Nullable Ref<ParticleEffect> effect, Entity entity) {
    return spectacle.plumes().stream()
        .filter(
            plume ->
                plume.entity() == entity
                    && !plume.isStopped()
                    && (effect == null || effect.equals(plume.effect())));
  }

  /** What loops from the start of a level is in full flow by its first frame. */
  private void followEmitters(boolean atStart) {
    own.entrySet()
        .removeIf(
            entry -> {
              Plume plume = entry.getValue();
              boolean changed = !plume.effect().equals(plume.settings().effect());
              if (changed) {
                plume.stopAt(spectacle.now());
              }
              return changed || !entry.getKey().isInPlay();
            });
    for (Entity entity : world.with(Emitter.class)) {
      if (!own.containsKey(entity) && !entity.isOffcut()) {
        world
            .project()
            .find(entity.settings(Emitter.class).effect(), ParticleEffect.class)
            .ifPresent(
                effect ->
                    own.put(
                        entity,
                        spectacle.play(
                            Ref.to(effect),
                            entity,
                            null,
                            atStart && effect.loops() ? effect.longestLife() : 0)));
      }
    }
  }
}
