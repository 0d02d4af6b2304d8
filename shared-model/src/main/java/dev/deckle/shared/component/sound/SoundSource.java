package dev.deckle.shared.component.sound;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import org.jspecify.annotations.Nullable;

@Doc(
    "Plays a sound event from the object whenever that appears. One that loops lasts until the object is hidden or removed.")
public record SoundSource(
    @Doc("The sound event, which also says how far it carries.") @Nullable Ref<SoundEvent> sound,
    @Doc("The share of the event's own volume.") @Range(min = 0, max = 1) @Live double volume)
    implements Component {
  public SoundSource() {
    this(null, 1);
  }
}
