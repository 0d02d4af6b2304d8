package dev.deckle.shared.playthrough;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Chooses a character from the party, aims, turns it and places it. As for a player, it is nudged out of a small overlap.")
@Label("Place a character")
@Says("place {character} at {point} turned by {angle}")
public record PlaceCharacter(
    @Doc("It must be in the party.") @Needs(Linkable.class) @Nullable Ref<Thing> character,
    @Doc("Where the middle of its outline goes. Z does not count.") @Unit("m") Vec3 point,
    @Doc("Anticlockwise, as the player sees it.") @Unit("°") @Range(min = -180, max = 180)
        double angle)
    implements Step {
  public PlaceCharacter() {
    this(null, Vec3.ZERO, 0);
  }
}
