package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;

@Doc("Words, a number or a time.")
@Label("Text")
public record TextWidget(@Doc("What it says.") @Label("Words") Legend legend) implements Lettered {
  public TextWidget() {
    this(new Legend());
  }
}
