package dev.deckle.shared.playthrough;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;

@Doc("Turns what is held, as a player inspecting it does.")
@Label("Turn what is held over")
@Says("turn it over by {angles}")
public record TurnOver(
    @Doc("About the view's own axes. 180 in X shows the other side.")
        @Unit("°")
        @Range(min = -360, max = 360)
        Vec3 angles)
    implements HandStep {
  public TurnOver() {
    this(new Vec3(-90, 0, 0));
  }
}
