package dev.deckle.runtime.platform.embedded;

import dev.deckle.runtime.game.Rehearsal;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.Id;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a playback at the moment of a timeline that the studio asks for, or plays it from there.
 */
final class Previewing {
  /**
   * In seconds. Of a longer leap only this much is played tick by tick, and the rest is one step.
   */
  private static final double RUN_UP = 15;

  /** Play goes on for this many seconds after the end, so that what the end sets off is seen. */
  private static final double TAIL = 1;

  /** How long a scrub sounds for. */
  private static final long GRAIN_NANOS = 140_000_000;

  private final Playback playback;
  private final PreviewSound sound;
  private Project project;
  private ToPlayer.Preview wanted;
  private @Nullable Id self;
  private Rehearsal rehearsal;
  private boolean playing;
  private boolean inGrain;

  /**
   * The real moment that play has been followed to, and the playback's own, which runs at the
   * preview's speed.
   */
  private long followed;

  private long clock;

  Previewing(Project project, Meshes meshes, Speakers speakers, ToPlayer.Preview first) {
    this.project = project;
    wanted = first;
    self = Rehearsal.self(project, first).orElse(null);
    playback =
        new Playback(
            new Run(
                Rehearsal.script(project), meshes, Start.fresh(first.level(), first.languageTag())),
            speakers);
    sound = new PreviewSound(playback, speakers);
    rehearsal = rehearse();
    playback.divertSound(event -> sound.hear(event, rehearsal.time()));
    goTo(first.time(), first.speed() > 0, false);
  }

  Playback playback() {
    return playback;
  }

  /** Whether it needs the clock. */
  boolean isRunning() {
    return playing || inGrain;
  }

  boolean canTake(ToPlayer.Preview next) {
    return next.level().equals(wanted.level());
  }

  @SuppressWarnings("ReferenceEquality") // It is another object only after an edit.
  void take(Project newest, ToPlayer.Preview next) {
    boolean moved = next.number() != wanted.number();
    double goal = moved ? next.time() : rehearsal.time();
    boolean stale =
        newest != project
            || !next.timeline().equals(wanted.timeline())
            || !next.trials().equals(wanted.trials())
            || !next.solo().equals(wanted.solo());
    wanted = next;
    if (stale) {
      project = newest;
      self = Rehearsal.self(project, next).orElse(null);
      playback.game().update(Rehearsal.script(project));
    }
    if (stale || goal < rehearsal.time() - 1e-6) {
      rehearsal = rehearse();
    }
    playback.game().setLanguage(next.languageTag());
    rehearsal.lookFrom(next.viewer());
    if (moved || stale) {
      goTo(goal, moved ? next.speed() > 0 : playing, moved && !playing);
    }
  }

  void advanceTo(long moment) {
    if (playing) {
      clock += (long) ((moment - followed) * wanted.speed());
      followed = moment;
      playback.advanceTo(clock);
      if (wanted.loops() && rehearsal.time() >= rehearsal.duration()) {
        rehearsal = rehearse();
      }
      playing = rehearsal.time() < rehearsal.duration() + TAIL;
    }
    inGrain &= moment - followed < GRAIN_NANOS;
    if (isRunning()) {
      playback.mixSound(Mixer.Pause.NONE);
    } else {
      sound.silence();
    }
  }

  FromPlayer.Previewed report() {
    return new FromPlayer.Previewed(
        wanted.number(), rehearsal.time(), playing, rehearsal.passedOver());
  }

  private Rehearsal rehearse() {
    sound.forget();
    Rehearsal fresh = new Rehearsal(playback.game(), wanted, self);
    fresh.lookFrom(wanted.viewer());
    return fresh;
  }

  private void goTo(double goal, boolean thenPlay, boolean scrubbed) {
    sound.silence();
    do {
      double left = Math.max(0, goal - rehearsal.time());
      rehearsal.stride(left > RUN_UP + 1 ? left - RUN_UP : Math.min(left, Simulation.TICK));
      playback.tick();
    } while (rehearsal.time() < goal - 1e-6);
    // Again, so that the time that this took is not counted against the sounds.
    sound.silence();
    inGrain = (thenPlay || scrubbed) && sound.takeUp(rehearsal.time(), !thenPlay) && !thenPlay;
    // Now, because the picture may take longer to draw than a scrub sounds for.
    playback.mixSound(Mixer.Pause.NONE);
    playing = thenPlay;
    followed = System.nanoTime();
    playback.resumeAt(clock);
  }
}
