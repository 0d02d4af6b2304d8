package dev.deckle.shared.component.look;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Shows the level from a camera, or from the player's eyes again.")
@Says("look through {camera}")
public record SwitchCamera(
    @Doc("An object with a camera.") @Needs(Viewpoint.class) @IfEmpty("The player's eyes")
        @Nullable Ref<Thing> camera)
    implements Action {
  public SwitchCamera() {
    this(null);
  }
}
