package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;

@Doc("In a list of the party, a character's portrait, or else a drawing of it.")
@Label("Portrait")
public record PortraitWidget(
    @Doc("Put an arrow over the chosen one. Make a placed one faint, with a chain's links on it.")
        @Label("Marks")
        boolean marks,
    @Doc("The colour of those marks.") @Label("Mark colour") Colour markColour)
    implements WidgetKind, Conditional {
  public PortraitWidget() {
    this(true, new Colour(0xffd166));
  }

  @Override
  public boolean uses(String field) {
    return marks || !field.equals("markColour");
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain.with("framing", plain.framing().fixed(72, 72));
  }
}
