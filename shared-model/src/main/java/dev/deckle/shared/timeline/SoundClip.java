package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.SoundEvent;
import org.jspecify.annotations.Nullable;

@Doc("Plays a sound event. The sound pauses and stops with the timeline.")
@Label("Sound")
public record SoundClip(
    @Doc("The sound event.") @Nullable Ref<SoundEvent> sound,
    @Doc("Whether it comes from a place.") PlaySound.Heard heard,
    @Doc("What it comes from, and moves with.") Target object,
    @Doc("Lets a sound that is longer than the clip finish. Otherwise the clip's end cuts it off.")
        boolean ringsOn)
    implements Flourish, Conditional {
  public SoundClip() {
    this(null);
  }

  public SoundClip(@Nullable Ref<SoundEvent> sound) {
    this(sound, PlaySound.Heard.EVERYWHERE, new Target(), false);
  }

  public PlaySound action() {
    return new PlaySound(sound, heard, object);
  }

  @Override
  public boolean uses(String field) {
    return action().uses(field);
  }
}
