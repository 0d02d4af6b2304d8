package dev.deckle.shared.component.collect;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Disappears when the player touches it, and can add to a variable.")
public record Collectible(
    @Doc("A number that goes up. Of one that belongs to each object, it is the player's.")
        @Label("Adds to")
        @IfEmpty("No variable")
        @Nullable Ref<Variable> variable,
    @Doc("How much is added. A negative amount takes away.")
        @Range(min = -1_000_000, max = 1_000_000)
        @Live
        double amount,
    @Doc("How near the player must come to the box round its model.")
        @Label("Collect within")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach,
    @Doc("How long until it comes back. At 0 it never does.")
        @Label("Back after")
        @Unit("s")
        @Range(min = 0, max = 3600)
        @Live
        double returnTime,
    @Doc("How fast it is seen to turn about the upright. One with a Body is drawn still.")
        @Unit("°/s")
        @Range(min = -3600, max = 3600)
        double spin)
    implements Component, Conditional {
  public Collectible() {
    this(null, 1, 0.15, 0, 120);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("amount") || variable != null;
  }
}
