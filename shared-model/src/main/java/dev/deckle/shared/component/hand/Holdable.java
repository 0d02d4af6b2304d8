package dev.deckle.shared.component.hand;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc(
    "The player can pick it up, turn it over and throw it. With a fixed Body, it stays in place until it is first taken. With anchors, it must be cut free first.")
public record Holdable(
    @Doc("From how far away it can be taken. At 0 it cannot.")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach,
    @Doc("Pulls it to the hand. A heavy Body slows it.") Spring pull,
    @Doc("Turns it with the view. A heavy Body slows it.") Spring twist,
    @Doc(
            "The most force that the hand has. A kilogram weighs about 10 N, and what weighs more than this can only be dragged.")
        @Unit("N")
        @Range(min = 1, max = 100_000)
        @Live
        double strength,
    @Doc("How near the wheel can bring it.") @Unit("m") @Range(min = 0.1, max = 100) double nearest,
    @Doc("How far off the wheel can hold it.") @Unit("m") @Range(min = 0.1, max = 100)
        double furthest,
    @Doc("It is let go when it is stuck this far from the hand.")
        @Label("Snags at")
        @Unit("m")
        @Range(min = 0.1, max = 100)
        double snag,
    @Doc("It turns as the player turns, but does not tip as they look up and down.")
        boolean staysUpright)
    implements Interactive {
  public Holdable() {
    this(2.4, new Spring(), new Spring(4, 1), 900, 0.45, 2, 1, false);
  }

  @Override
  public Manner manner() {
    return Manner.HOLD;
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Body.class);
  }
}
