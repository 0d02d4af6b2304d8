package dev.deckle.shared.playthrough;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Aims at a placed character and takes it back, with all that hangs from it.")
@Label("Take a character back")
@Says("take {character} back")
public record TakeCharacterBack(
    @Doc("It must be placed.") @Needs(Linkable.class) @Nullable Ref<Thing> character)
    implements Step {
  public TakeCharacterBack() {
    this(null);
  }
}
