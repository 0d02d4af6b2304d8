package dev.deckle.shared.component.companion;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How companions keep up with the player. Distances are along the ground.")
public record Manners(
    @Doc("They back away from a player who is nearer than this.")
        @Unit("m")
        @Range(min = 0.3, max = 50)
        double nearest,
    @Doc(
            "They are pulled along from further than this. A crowd takes as much more room as it needs.")
        @Unit("m")
        @Range(min = 0.3, max = 100)
        double furthest,
    @Doc("How far above the player's feet they float.") @Unit("m") @Range(min = 0, max = 50)
        double height,
    @Doc("How far they keep from each other.") @Unit("m") @Range(min = 0, max = 10) double spacing,
    @Doc("How fast they go for each metre that they are left behind.")
        @Unit("/s")
        @Range(min = 0.2, max = 20)
        double eagerness,
    @Doc(
            "About how long it is between one companion's words and the next's. At 0 they neither call nor chatter.")
        @Label("Speak every")
        @Unit("s")
        @Range(min = 0, max = 3600)
        double pause) {
  public Manners() {
    this(1.5, 3, 1.2, 0.6, 2.5, 9);
  }
}
