package dev.deckle.runtime.game;

import dev.deckle.runtime.mechanic.sound.Sounding;
import dev.deckle.runtime.sim.SoundSpan;
import dev.deckle.shared.component.effect.ParticlesClip;
import dev.deckle.shared.component.effect.PlayParticles;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.effect.ShakeClip;
import dev.deckle.shared.component.effect.StopParticles;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.ClipRun;
import dev.deckle.shared.timeline.Flourish;
import dev.deckle.shared.timeline.SoundClip;
import org.jspecify.annotations.Nullable;

/** Plays the clips that are only for show, and knows which actions are. */
record Flourishes(Stage stage, Cast cast) {
  private static final double BRIEFEST_SHAKE = Descriptor.of(Shake.class).field("time").min();

  ClipRun begin(Flourish flourish, double seconds) {
    if (flourish instanceof SoundClip clip) {
      SoundSpan span = new SoundSpan();
      Sounding.play(stage.world, clip.action(), cast, span);
      return new Sounds(span, (clip.ringsOn() || seconds == 0) && !loops(clip.sound()));
    }
    if (flourish instanceof ParticlesClip clip) {
      stage.simulation.obey(new PlayParticles(clip.effect(), clip.object(), clip.offset()), cast);
      return particlesLoop(clip.effect())
          ? new Flows(
              () -> stage.simulation.obey(new StopParticles(clip.effect(), clip.object()), cast))
          : ClipRun.NONE;
    }
    ShakeClip clip = (ShakeClip) flourish;
    stage.simulation.obey(
        new Shake(clip.what(), clip.strength(), Math.max(BRIEFEST_SHAKE, seconds)), cast);
    return ClipRun.NONE;
  }

  /**
   * Whether an action leaves nothing behind. A sound or an effect that loops is a change of state.
   */
  boolean isPassing(Action action) {
    return action instanceof Shake
        || (action instanceof PlaySound play && !loops(play.sound()))
        || (action instanceof PlayParticles burst && !particlesLoop(burst.effect()));
  }

  private boolean loops(@Nullable Ref<SoundEvent> sound) {
    return stage.project().find(sound, SoundEvent.class).filter(SoundEvent::loops).isPresent();
  }

  private boolean particlesLoop(@Nullable Ref<ParticleEffect> effect) {
    return stage
        .project()
        .find(effect, ParticleEffect.class)
        .filter(ParticleEffect::loops)
        .isPresent();
  }

  private record Sounds(SoundSpan span, boolean ringsOn) implements ClipRun {
    @Override
    public void update(double share, double progress, boolean last) {
      if (last && !ringsOn) {
        span.cutOff();
      }
    }

    @Override
    public void skip() {
      span.cutOff();
    }

    @Override
    public void setPaused(boolean paused) {
      span.setPaused(paused);
    }

    @Override
    public void stop() {
      span.cutOff();
    }
  }

  private record Flows(Runnable end) implements ClipRun {
    @Override
    public void update(double share, double progress, boolean last) {
      if (last) {
        end.run();
      }
    }

    @Override
    public void stop() {
      end.run();
    }
  }
}
