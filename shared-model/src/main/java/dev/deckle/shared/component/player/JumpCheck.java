package dev.deckle.shared.component.player;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc(
    "Marks a take-off and a landing, and warns when the player's jump stops fitting them. It does nothing in the game.")
public record JumpCheck(
    @Doc("Whether the landing must be reachable in one jump from here, or must not be.")
        @Label("The player")
        Expected expected,
    @Doc("From the take-off, along the object's own axes. The Jumps tool drags it.")
        @Label("Landing at")
        @Unit("m")
        @Range(min = -1000, max = 1000)
        Vec3 landing)
    implements Component {
  /** What the level's design relies on. */
  public enum Expected {
    @Doc("The way on needs this jump.")
    @Label("Must reach it")
    REACHABLE,
    @Doc("This jump would be a short cut.")
    @Label("Must not reach it")
    UNREACHABLE
  }

  public JumpCheck() {
    this(Expected.REACHABLE, new Vec3(0, 0, -3));
  }
}
