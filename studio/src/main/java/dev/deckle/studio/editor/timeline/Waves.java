package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.sound.Recording;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.Waveform;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The waveforms of sound events, which are read off the UI thread. */
final class Waves {
  private final Document document;
  private final Runnable arrived;
  private final Map<FileRef, Latest<Sound, Optional<Waveform>>> read = new HashMap<>();

  Waves(Document document, Runnable arrived) {
    this.document = document;
    this.arrived = arrived;
  }

  /** Of its first variation. Empty until it has been read, and where it cannot be. */
  Optional<Waveform> of(SoundEvent event) {
    return files(event, document.project())
        .findFirst()
        .flatMap(
            sound ->
                read.computeIfAbsent(
                        sound.file(),
                        file ->
                            new Latest<>(
                                each -> recording(each, document).map(Recording::waveform),
                                arrived,
                                failure -> {}))
                    .ask(sound))
        .flatMap(Latest.Answered::answer);
  }

  /** How many times faster than its files it plays. */
  static double rate(SoundEvent event) {
    return Math.pow(2, event.pitch() / 12);
  }

  /** Finds the seconds that hold any of its variations whole, at its lowest pitch. */
  static void measure(SoundEvent event, Workbench workbench, DoubleConsumer then) {
    List<Sound> files = files(event, workbench.project()).toList();
    double slowest = Math.pow(2, (event.pitch() - event.pitchSpread()) / 12);
    workbench
        .jobs()
        .start(
            "Reading the sound",
            "The sound could not be read",
            () ->
                files.stream()
                    .flatMap(sound -> recording(sound, workbench.document()).stream())
                    .mapToDouble(each -> each.header().seconds() / slowest)
                    .max()
                    .orElse(1),
            seconds -> then.accept(Math.ceil(seconds * 100) / 100));
  }

  private static Stream<Sound> files(SoundEvent event, Project project) {
    return event.files().stream().flatMap(file -> project.find(file, Sound.class).stream());
  }

  private static Optional<Recording> recording(Sound sound, Document document) {
    try {
      return Optional.of(document.folder().models().recordingOf(sound));
    } catch (Refusal listedAsAProblem) {
      return Optional.empty();
    }
  }
}
