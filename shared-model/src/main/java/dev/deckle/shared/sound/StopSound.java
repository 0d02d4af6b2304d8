package dev.deckle.shared.sound;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Fades a sound event out, wherever it is playing. It leaves the music alone.")
@Says("stop sound {sound} over {time}")
public record StopSound(
    @Doc("The sound event.") @IfEmpty("Of any kind") @Nullable Ref<SoundEvent> sound,
    @Doc("How long it takes to fade.") @Unit("s") @Range(min = 0, max = 60) double time)
    implements Action {
  public StopSound() {
    this(null, 0.1);
  }
}
