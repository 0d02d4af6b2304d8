package dev.deckle.shared.component.zone;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("The middle of something has come inside a zone.")
@Label("Something enters a zone")
public record EntersZone(
    @Doc("An object with a zone.") @Nullable Ref<Thing> zone,
    @Doc("What must enter it.") @IfEmpty("The player") @Nullable Ref<Thing> who)
    implements Event {
  public EntersZone() {
    this(null, null);
  }
}
