package dev.deckle.shared.rule;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("The player has pressed, or let go of, one of the game's inputs.")
@Label("Input")
@Says("the player {moment} {input}")
public record Presses(
    @Doc("Going down, or coming up.") Moment moment,
    @Doc("The input.") @Nullable Ref<InputAction> input)
    implements Event {
  /** The two ends of a press. */
  public enum Moment {
    @Label("presses")
    PRESSES,
    @Label("lets go of")
    LETS_GO
  }

  public Presses() {
    this(Moment.PRESSES, null);
  }

  @Override
  public Object topic() {
    return this;
  }
}
