package dev.deckle.shared.component.zone;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("An unseen box round the object. Rules hear when something enters it.")
public record Zone(
    @Doc("Its width, height and depth.") @Unit("m") @Range(min = 0.01, max = 100_000) Vec3 size)
    implements Component {
  public Zone() {
    this(Vec3.ONE.times(2));
  }
}
