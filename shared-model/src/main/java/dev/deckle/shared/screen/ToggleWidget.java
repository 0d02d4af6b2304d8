package dev.deckle.shared.screen;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("Lets the player say yes or no.")
@Label("Toggle")
public record ToggleWidget(
    @Doc("The yes or no that it shows and sets.") @IfEmpty("None") @Nullable Ref<Variable> variable,
    @Doc("The colour of its switch at yes.") @Label("Switch") Colour switchColour,
    @Doc("What it says beside its switch.") @Label("Words") Legend legend)
    implements Lettered, Setter {
  public ToggleWidget() {
    this(null, new Colour(0x5b9cf5), new Legend().with("align", Align.START));
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain.with("framing", plain.framing().padded(10, 6)).with("corners", 12.0);
  }

  @Override
  public Variable.Holds needs() {
    return Variable.Holds.YES_OR_NO;
  }
}
