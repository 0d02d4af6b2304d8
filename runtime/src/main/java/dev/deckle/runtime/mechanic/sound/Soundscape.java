package dev.deckle.runtime.mechanic.sound;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Bus;
import dev.deckle.shared.sound.SoundEvent;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Remembers the music, the loops and the buses' fades, so that a saved world sounds as it did. */
public final class Soundscape implements Mechanic {
  private static final double FADE_IN = 0.5;

  record Heard(Id sound, @Nullable Id at, @Nullable Id option) {}

  record Kept(@Nullable Heard music, List<Heard> loops, SortedMap<Bus, Double> buses) {}

  private final World world;
  private final Set<Heard> loops = new LinkedHashSet<>();
  private final SortedMap<Bus, Double> buses = new TreeMap<>();
  private @Nullable Heard music;
  private boolean resumes;

  public Soundscape(World world) {
    this.world = world;
    world
        .keeping()
        .offer(
            "sound",
            Kept.class,
            this::keep,
            kept -> {
              music = kept.music;
              loops.addAll(kept.loops);
              buses.putAll(kept.buses);
              resumes = true;
            });
  }

  @Override
  public void beforePhysics(InputFrame input) {
    if (resumes) {
      resumes = false;
      Kept kept = keep();
      kept.buses.forEach((bus, volume) -> world.emit(new SimEvent.BusFaded(bus, volume, 0)));
      Optional.ofNullable(kept.music)
          .filter(this::exists)
          .ifPresent(
              heard ->
                  world.emit(
                      new SimEvent.MusicChanged(new Ref<>(heard.sound), heard.option, FADE_IN)));
      kept.loops.stream()
          .filter(this::exists)
          .forEach(
              heard ->
                  world.emit(
                      new SimEvent.Sounded(
                          new Ref<>(heard.sound),
                          heard.at == null ? null : world.inPlay(heard.at).orElse(null),
                          heard.option,
                          0)));
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.MusicChanged changed) {
      music =
          changed.music() == null ? null : new Heard(changed.music().id(), null, changed.option());
    } else if (event instanceof SimEvent.BusFaded faded) {
      buses.put(faded.bus(), faded.volume());
    } else if (event instanceof SimEvent.Hushed hushed) {
      loops.removeIf(loop -> hushed.sound() == null || hushed.sound().id().equals(loop.sound));
    } else if (event instanceof SimEvent.Sounded sounded && isRulesLoop(sounded)) {
      loops.add(
          new Heard(
              sounded.sound().id(),
              sounded.at() == null ? null : sounded.at().id(),
              sounded.option()));
    }
  }

  /** A Sound source starts again by itself, and a clip's sound ends with the clip. */
  private boolean isRulesLoop(SimEvent.Sounded sounded) {
    Entity at = sounded.at();
    return sounded.span() == null
        && world
            .project()
            .find(sounded.sound(), SoundEvent.class)
            .filter(SoundEvent::loops)
            .isPresent()
        && (at == null
            || at.source()
                .component(SoundSource.class)
                .filter(own -> sounded.sound().equals(own.sound()))
                .isEmpty());
  }

  private boolean exists(Heard heard) {
    return world.project().find(heard.sound, SoundEvent.class).isPresent();
  }

  private Kept keep() {
    loops.removeIf(loop -> loop.at != null && world.inPlay(loop.at).isEmpty());
    return new Kept(music, List.copyOf(loops), new TreeMap<>(buses));
  }
}
