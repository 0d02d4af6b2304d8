package dev.deckle.shared.sound;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Plays a sound event. One that loops, and is playing there already, goes on.")
@Says("play sound {sound} {heard} {object}")
public record PlaySound(
    @Doc("The sound event.") @Nullable Ref<SoundEvent> sound,
    @Doc("Whether it comes from a place.") Heard heard,
    @Doc("What it comes from, and moves with.") Target object)
    implements Action, Conditional {

  /** Where a sound seems to be. */
  public enum Heard {
    @Doc("It is the same wherever the player is.")
    @Label("everywhere")
    EVERYWHERE,
    @Doc("It comes from an object, and fades with the distance.")
    @Label("at")
    AT
  }

  public PlaySound() {
    this(null);
  }

  /** Everywhere. */
  public PlaySound(@Nullable Ref<SoundEvent> sound) {
    this(sound, Heard.EVERYWHERE, new Target());
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("object") || heard == Heard.AT;
  }
}
