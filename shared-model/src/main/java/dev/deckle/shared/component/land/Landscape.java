package dev.deckle.shared.component.land;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.terrain.Terrain;
import org.jspecify.annotations.Nullable;

@Doc(
    "Lays a terrain through the level. It runs along -Z, with this object in its middle, at sea level and at distance zero. A level has one at most.")
public record Landscape(
    @Doc("The land.") @Nullable Ref<Terrain> terrain,
    @Doc("What the chunks are kept round.") @IfEmpty("The player") @Nullable Ref<Thing> follows,
    @Doc("0 slides like ice, and 1 grips like rubber.") @Range(min = 0, max = 2) double friction)
    implements Component {
  public Landscape() {
    this(null, null, 0.8);
  }
}
