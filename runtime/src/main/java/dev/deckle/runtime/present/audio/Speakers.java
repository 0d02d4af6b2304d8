package dev.deckle.runtime.present.audio;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Recordings;
import dev.deckle.shared.sound.Sound;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the newest mix. Opening the device, reading files and decoding them are all done on its own
 * thread, so no frame waits for them. It has the device only while there is something to hear. A
 * process has one at most.
 */
public final class Speakers implements AutoCloseable {
  private static final long PERIOD_NANOS = 20_000_000;

  /**
   * How many periods the device is kept for with nothing to play, so that auditions follow each
   * other promptly.
   */
  private static final int LINGER = 250;

  private final Recordings recordings;
  private final Runnable noDevice;
  private final Map<FileRef, Optional<Recording>> read = new ConcurrentHashMap<>();
  private final Thread thread = new Thread(this::serve, "speakers");
  private volatile @Nullable Mix mix;
  private volatile Mix.@Nullable Voice trial;
  private volatile boolean closed;

  /** {@code noDevice} is run on another thread, for each audition that cannot be heard. */
  public Speakers(Recordings recordings, Runnable noDevice) {
    this.recordings = recordings;
    this.noDevice = noDevice;
    thread.setDaemon(true);
  }

  /** Null once the game is over. */
  public void play(@Nullable Mix newest) {
    mix = newest;
    if (newest != null && !newest.upcoming().isEmpty()) {
      wake();
    }
  }

  /** Plays one voice beside the game's, in place of the last. Null stops it. */
  public void audition(Mix.@Nullable Voice voice) {
    trial = voice;
    wake();
  }

  /** In seconds: infinity until the file has been read, and 0 where it cannot be. */
  public double lengthOf(Sound sound) {
    return read.containsKey(sound.file())
        ? recording(sound).map(found -> found.header().seconds()).orElse(0.0)
        : Double.POSITIVE_INFINITY;
  }

  /** Returns once the device has been let go. */
  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(thread);
    try {
      thread.join();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void wake() {
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
    LockSupport.unpark(thread);
  }

  private void serve() {
    Mix.Voice tried = null;
    while (!closed) {
      Mix.Voice asked = trial;
      if (mix == null && (asked == null || asked.equals(tried))) {
        LockSupport.park();
        continue;
      }
      Optional<Device> opened = Device.open();
      if (opened.isPresent()) {
        try (Device device = opened.get()) {
          tried = sound(device, tried);
        }
      } else {
        tried = keepSilent(tried);
      }
    }
  }

  /**
   * Goes on until all has been quiet for a while. Takes, and returns, the last audition that is
   * over.
   */
  private Mix.@Nullable Voice sound(Device device, Mix.@Nullable Voice over) {
    Mix.Voice asked = over;
    for (int idle = 0; idle < LINGER && !closed; idle++) {
      Mix now = mix;
      asked = trial;
      device.match(
          Stream.concat(
                  now == null ? Stream.empty() : now.voices().stream(),
                  Stream.ofNullable(asked).filter(voice -> !voice.equals(over)))
              .toList(),
          now != null && now.headphones(),
          this::recording);
      if (now != null || !device.isQuiet()) {
        idle = 0;
      }
      Optional<Sound> next =
          Optional.ofNullable(now)
              .flatMap(
                  known ->
                      known.upcoming().stream()
                          .filter(sound -> !read.containsKey(sound.file()))
                          .findFirst());
      next.flatMap(this::recording).ifPresent(device::prepare);
      LockSupport.parkNanos(PERIOD_NANOS);
    }
    return asked;
  }

  /** As {@link #sound}. The files are still read, since subtitles last as long as they do. */
  private Mix.@Nullable Voice keepSilent(Mix.@Nullable Voice over) {
    Mix.Voice told = over;
    do {
      Mix.Voice asked = trial;
      if (asked != null && !asked.equals(told)) {
        noDevice.run();
      }
      told = asked;
      Optional.ofNullable(mix)
          .ifPresent(now -> now.voices().forEach(voice -> recording(voice.sound())));
      LockSupport.parkNanos(PERIOD_NANOS);
    } while (mix != null && !closed);
    return told;
  }

  /** A damaged file is named once, and the game goes on without it. */
  private Optional<Recording> recording(Sound sound) {
    return read.computeIfAbsent(
        sound.file(),
        file -> {
          try {
            return Optional.of(recordings.recordingOf(sound));
          } catch (Refusal damaged) {
            System.err.println(damaged.getMessage());
            return Optional.empty();
          }
        });
  }
}
