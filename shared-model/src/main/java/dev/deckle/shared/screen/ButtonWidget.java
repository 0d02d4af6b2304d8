package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import java.util.List;

@Doc("Something to press. It does its own actions, and rules can wait for it too.")
@Label("Button")
public record ButtonWidget(
    @Doc("What it says.") @Label("Words") Legend legend,
    @Doc("What pressing it does, in any level. On an object, self is that object.")
        @Label("When pressed")
        List<Action> actions)
    implements Lettered {
  public ButtonWidget {
    actions = List.copyOf(actions);
  }

  public ButtonWidget() {
    this(new Legend(), List.of());
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain
        .with("framing", plain.framing().padded(28, 12))
        .with("background", new Colour(0x2f6fd0))
        .with("solidity", 100.0)
        .with("corners", 12.0);
  }
}
