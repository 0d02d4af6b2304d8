package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Returns a placed character to the party, with all that then have no path to a mount.")
@Says("take back {object}")
public record TakeBack(
    @Doc("A character, a mount point for what is linked to it, or the player for every one.")
        Target object)
    implements Action {
  public TakeBack() {
    this(Target.PLAYER);
  }
}
