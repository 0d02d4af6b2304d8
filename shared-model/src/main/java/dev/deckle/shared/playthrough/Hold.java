package dev.deckle.shared.playthrough;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("Stands still with one of the game's inputs held down, and then lets go.")
@Label("Hold an input")
@Says("hold {input} for {time}")
public record Hold(
    @Doc("The input.") @Nullable Ref<InputAction> input,
    @Doc("How long.") @Unit("s") @Range(min = 0, max = 600) double time)
    implements Step {
  public Hold() {
    this(null, 1);
  }
}
