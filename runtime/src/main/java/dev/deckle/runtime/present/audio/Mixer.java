package dev.deckle.runtime.present.audio;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.SoundSpan;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Bus;
import dev.deckle.shared.sound.Shuffle;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.Take;
import dev.deckle.shared.strings.StringKey;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps track of what a game is playing, and how loud each sound is. It needs no device, and reads
 * no file.
 */
public final class Mixer {
  /**
   * The speakers start a little late, so a sound is left to them for this many seconds beyond its
   * end.
   */
  private static final double GRACE = 1;

  private static final double SHORTEST_SUBTITLE = 2;
  private static final double QUIETEST_SUBTITLED = 0.02;
  private static final double QUICK_FADE = 0.08;

  /** Beyond this many, the oldest that will end by itself makes way. */
  private static final int MOST_SOUNDS = 256;

  /** What is standing still. */
  public enum Pause {
    NONE,
    /** A menu is open, and the music goes on. */
    WORLD,
    ALL
  }

  private static final class Playing {
    final Ref<SoundEvent> event;
    final Take take;
    final Fade fade = new Fade(1);
    @Nullable Entity at;
    @Nullable SoundSpan span;
    boolean music;
    boolean overMenu;
    boolean loops;
    double offset;
    double age;

    Playing(Ref<SoundEvent> event, Take take) {
      this.event = event;
      this.take = take;
    }
  }

  private final List<Playing> playing = new ArrayList<>();
  private final Map<Bus, Fade> buses = new EnumMap<>(Bus.class);
  private final Shuffle shuffle;
  private final ToDoubleFunction<Sound> lengths;
  private Project project;
  private List<Sound> files;
  private Pose listener = Pose.ORIGIN;
  private Pause pause = Pause.NONE;

  /** {@code lengths} gives seconds, and infinity for a file that has not been read yet. */
  public Mixer(Project project, ToDoubleFunction<Sound> lengths, Random random) {
    this.project = project;
    this.lengths = lengths;
    files = project.all(Sound.class);
    shuffle = new Shuffle(random);
  }

  /** Takes a live edit, which the sounds that are playing follow. */
  @SuppressWarnings("ReferenceEquality") // A game only has another project after a live edit.
  public void follow(Project newest) {
    if (project != newest) {
      project = newest;
      files = newest.all(Sound.class);
      playing.removeIf(
          each ->
              project.locate(each.event.id()).isEmpty()
                  || project.locate(each.take.sound().id()).isEmpty());
    }
  }

  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Sounded sounded) {
      play(sounded);
    } else if (event instanceof SimEvent.MusicChanged change) {
      changeMusic(change);
    } else if (event instanceof SimEvent.Hushed hushed) {
      fadeOut(
          each -> !each.music && (hushed.sound() == null || each.event.equals(hushed.sound())),
          hushed.seconds());
    } else if (event instanceof SimEvent.BusFaded faded) {
      bus(faded.bus()).to(faded.volume(), faded.seconds());
    }
  }

  /** Plays a sound once, although the world stands still. */
  public void playOverMenu(@Nullable Ref<SoundEvent> sound) {
    project
        .find(sound, SoundEvent.class)
        .flatMap(event -> start(event, null))
        .ifPresent(started -> started.overMenu = true);
  }

  /** The music goes on into the next level, and so does the sound of whatever ended this one. */
  public void leaveLevel() {
    fadeOut(
        each -> !each.music && (each.loops || each.at != null || busOf(each) == Bus.VOICES),
        QUICK_FADE);
    buses.values().forEach(bus -> bus.to(1, QUICK_FADE));
  }

  public void advance(double seconds, Pose ears, Pause paused) {
    listener = ears;
    pause = paused;
    fadeOut(each -> each.loops && each.at != null && !each.at.isInPlay(), QUICK_FADE);
    fadeOut(each -> each.span != null && each.span.isOver(), QUICK_FADE);
    buses.values().forEach(bus -> bus.advance(pause == Pause.NONE ? seconds : 0));
    for (Playing each : playing) {
      if (!isPaused(each)) {
        each.age += seconds;
        each.fade.advance(seconds);
      }
    }
    playing.removeIf(
        each ->
            (each.fade.isLeaving() && each.fade.level() == 0)
                || (!each.loops && each.age > Math.max(length(each) + GRACE, SHORTEST_SUBTITLE)));
  }

  public Mix mix(Hearing hearing) {
    List<Mix.Voice> voices = new ArrayList<>();
    for (Playing each : playing) {
      Bus bus = busOf(each);
      // Two tunes that cross by the root keep the same power throughout.
      double gain =
          (each.music ? Math.sqrt(each.fade.level()) : each.fade.level())
              * each.take.volume()
              * carried(each)
              * bus(bus).level()
              * project.settings().buses().of(bus)
              * hearing.buses().of(bus)
              * hearing.volume();
      voices.add(
          new Mix.Voice(
              each,
              file(each),
              each.offset,
              each.loops,
              gain,
              each.take.rate(),
              each.at == null ? null : listener.toLocal(each.at.middle()),
              isPaused(each)));
    }
    return new Mix(voices, hearing.headphones(), files);
  }

  /**
   * Of the lines that are being said within earshot, the oldest first. They are there however low
   * the volumes are.
   */
  public List<Ref<StringKey>> subtitles() {
    return playing.stream()
        .filter(
            each ->
                !each.fade.isLeaving()
                    && carried(each) >= QUIETEST_SUBTITLED
                    && each.age < Math.max(length(each), SHORTEST_SUBTITLE))
        .flatMap(each -> Stream.ofNullable(file(each).subtitle()))
        .distinct()
        .toList();
  }

  private void play(SimEvent.Sounded sounded) {
    SoundEvent event = project.find(sounded.sound(), SoundEvent.class).orElse(null);
    if (event == null
        || (event.loops()
            && sounded.span() == null
            && playing.stream()
                .anyMatch(
                    each ->
                        each.event.equals(sounded.sound())
                            && each.at == sounded.at()
                            && !each.music
                            && !each.fade.isLeaving()))) {
      return;
    }
    start(event, sounded.option())
        .ifPresent(
            started -> {
              started.at = sounded.at();
              started.span = sounded.span();
              started.loops = event.loops();
              started.offset = sounded.offset() * started.take.rate();
            });
  }

  private void changeMusic(SimEvent.MusicChanged change) {
    SoundEvent event = project.find(change.music(), SoundEvent.class).orElse(null);
    Optional<Playing> already =
        playing.stream()
            .filter(
                each ->
                    each.music
                        && event != null
                        && each.event.equals(change.music())
                        && event.variationsFor(change.option()).contains(each.take.sound()))
            .findFirst();
    fadeOut(each -> each.music && !already.equals(Optional.of(each)), change.seconds());
    if (already.isPresent()) {
      already.get().fade.to(1, change.seconds());
    } else if (event != null) {
      start(event, change.option())
          .ifPresent(
              started -> {
                started.music = true;
                started.loops = true;
                started.fade.to(0, 0);
                started.fade.to(1, change.seconds());
              });
    }
  }

  private Optional<Playing> start(SoundEvent event, @Nullable Id option) {
    if (playing.size() >= MOST_SOUNDS) {
      playing.stream().filter(each -> !each.loops).findFirst().ifPresent(playing::remove);
    }
    Optional<Playing> started =
        shuffle
            .next(event, option)
            .filter(take -> project.find(take.sound(), Sound.class).isPresent())
            .map(take -> new Playing(Ref.to(event), take));
    started.ifPresent(playing::add);
    return started;
  }

  private void fadeOut(Predicate<Playing> which, double seconds) {
    for (Playing each : playing) {
      if (!each.fade.isLeaving() && which.test(each)) {
        each.fade.to(0, seconds);
      }
    }
  }

  private boolean isPaused(Playing sound) {
    return pause == Pause.ALL
        || (sound.span != null && sound.span.isPaused())
        || (pause == Pause.WORLD && !sound.overMenu && busOf(sound) != Bus.MUSIC);
  }

  private double carried(Playing sound) {
    Entity at = sound.at;
    return at == null
        ? 1
        : event(sound).carry(at.middle().distance(listener.position()))
            * at.source()
                .component(SoundSource.class)
                .filter(source -> sound.event.equals(source.sound()))
                .map(SoundSource::volume)
                .orElse(1.0);
  }

  /** How many seconds it plays for. */
  private double length(Playing sound) {
    return (lengths.applyAsDouble(file(sound)) - sound.offset) / sound.take.rate();
  }

  private Bus busOf(Playing sound) {
    return sound.music ? Bus.MUSIC : event(sound).bus();
  }

  private Fade bus(Bus bus) {
    return buses.computeIfAbsent(bus, none -> new Fade(1));
  }

  private SoundEvent event(Playing sound) {
    return project.find(sound.event, SoundEvent.class).orElseThrow();
  }

  private Sound file(Playing sound) {
    return project.find(sound.take.sound(), Sound.class).orElseThrow();
  }
}
