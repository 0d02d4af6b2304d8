package dev.deckle.shared.sound;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Loops a sound event as the music, cross-fading from what was playing. It lasts from level to level, and if it is playing already, it goes on.")
@Says("play music {music} fading over {time}")
public record PlayMusic(
    @Doc("The sound event. It is played on the music bus.") @Nullable Ref<SoundEvent> music,
    @Doc("How long the cross-fade takes.") @Unit("s") @Range(min = 0, max = 60) double time)
    implements Action {
  public PlayMusic() {
    this(null, 2);
  }
}
