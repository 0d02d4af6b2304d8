package dev.deckle.shared.component.look;

import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("A place to see the level from, looking along -Z. A rule can switch to it.")
@Label("Camera")
public record Viewpoint(
    @Doc("The angle from the top of the picture to the bottom.")
        @Unit("°")
        @Range(min = 5, max = 140)
        @Live
        double fieldOfView)
    implements Component {

  public Viewpoint() {
    this(62);
  }
}
