package dev.deckle.shared.component.link;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "A point where a character can be linked to the world. A chain goes along with it if it moves, and returns to the party if it is hidden.")
public record MountPoint(
    @Doc("How near a character's outline must come.") @Unit("m") @Range(min = 0.01, max = 100) @Live
        double reach)
    implements Component {
  public MountPoint() {
    this(0.4);
  }
}
