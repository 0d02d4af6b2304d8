package dev.deckle.runtime.mechanic.sound;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.SoundSpan;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.FadeBus;
import dev.deckle.shared.sound.PlayMusic;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.StopMusic;
import dev.deckle.shared.sound.StopSound;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what is to be heard. Which variation that is, and how long it lasts, changes nothing in the
 * game.
 */
public final class Sounding implements Mechanic {
  private final World world;
  private final Set<Entity> started = new HashSet<>();

  public Sounding(World world) {
    this.world = world;
  }

  /** {@code span} is given where a timeline's clip plays it. */
  public static void play(World world, PlaySound play, Orders orders, @Nullable SoundSpan span) {
    Ref<SoundEvent> sound = requireNonNull(play.sound());
    if (play.heard() == PlaySound.Heard.EVERYWHERE) {
      world.emit(
          new SimEvent.Sounded(sound, null, option(world, sound, orders, orders.self()), 0, span));
    } else {
      for (Entity place : orders.places(play.object())) {
        world.emit(
            new SimEvent.Sounded(sound, place, option(world, sound, orders, place.id()), 0, span));
      }
    }
  }

  private static @Nullable Id option(World world, Ref<SoundEvent> sound, Orders orders, Id object) {
    return world
        .project()
        .find(sound, SoundEvent.class)
        .flatMap(event -> world.project().find(event.switchOn(), Variable.class))
        .map(variable -> orders.value(variable, object) instanceof Id option ? option : null)
        .orElse(null);
  }

  @Override
  public void afterPhysics() {
    started.removeIf(entity -> !entity.isInPlay());
    for (Entity entity : world.with(SoundSource.class)) {
      if (!entity.isOffcut() && started.add(entity)) {
        world.emit(
            new SimEvent.Asks(
                entity,
                new PlaySound(
                    entity.settings(SoundSource.class).sound(), PlaySound.Heard.AT, Target.SELF)));
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof PlaySound play) {
      play(world, play, orders, null);
    } else if (action instanceof PlayMusic play) {
      Ref<SoundEvent> music = requireNonNull(play.music());
      world.emit(
          new SimEvent.MusicChanged(
              music, option(world, music, orders, orders.self()), play.time()));
    } else if (action instanceof StopMusic stop) {
      world.emit(new SimEvent.MusicChanged(null, null, stop.time()));
    } else if (action instanceof StopSound stop) {
      world.emit(new SimEvent.Hushed(stop.sound(), stop.time()));
    } else if (action instanceof FadeBus fade) {
      world.emit(new SimEvent.BusFaded(fade.bus(), fade.volume(), fade.time()));
    } else {
      return false;
    }
    return true;
  }
}
