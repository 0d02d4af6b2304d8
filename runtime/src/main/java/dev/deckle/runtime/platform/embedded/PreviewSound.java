package dev.deckle.runtime.platform.embedded;

import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.SoundSpan;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import java.util.ArrayList;
import java.util.List;

/** Remembers a preview's sounds, so that they can be taken up in the middle. */
final class PreviewSound {
  private record Heard(SimEvent event, double time) {}

  private final Playback playback;
  private final Speakers speakers;
  private final List<Heard> heard = new ArrayList<>();
  private boolean audible;

  PreviewSound(Playback playback, Speakers speakers) {
    this.playback = playback;
    this.speakers = speakers;
  }

  void hear(SimEvent event, double time) {
    if (event instanceof SimEvent.Sounded
        || event instanceof SimEvent.Hushed
        || event instanceof SimEvent.MusicChanged
        || event instanceof SimEvent.BusFaded) {
      heard.add(new Heard(event, time));
      if (audible) {
        playback.sound().hear(event);
      }
    }
  }

  void forget() {
    heard.clear();
  }

  void silence() {
    audible = false;
    playback.sound().hear(new SimEvent.Hushed(null, 0));
    playback.sound().hear(new SimEvent.MusicChanged(null, null, 0));
    playback.mixSound(Mixer.Pause.NONE);
  }

  /**
   * Plays whatever would be sounding at a time, and says whether anything is. A scrub leaves out
   * the music and the level's own loops.
   */
  boolean takeUp(double time, boolean scrubbing) {
    audible = true;
    boolean any = false;
    for (Heard each : heard) {
      if (each.event instanceof SimEvent.Sounded sounded) {
        double offset = sounded.offset() + time - each.time;
        if (isStillHeard(sounded, offset, scrubbing)) {
          playback
              .sound()
              .hear(
                  new SimEvent.Sounded(
                      sounded.sound(), sounded.at(), sounded.option(), offset, sounded.span()));
          any = true;
        }
      } else if (!scrubbing || each.event instanceof SimEvent.Hushed) {
        playback.sound().hear(each.event);
      }
    }
    return any;
  }

  private boolean isStillHeard(SimEvent.Sounded sounded, double offset, boolean scrubbing) {
    Project project = playback.game().project();
    SoundSpan span = sounded.span();
    SoundEvent event = project.find(sounded.sound(), SoundEvent.class).orElse(null);
    if (event == null || (span != null && span.isOver())) {
      return false;
    }
    return event.loops()
        ? span != null || !scrubbing
        : event.files().stream()
            .flatMap(file -> project.find(file, Sound.class).stream())
            .anyMatch(file -> offset < speakers.lengthOf(file));
  }
}
