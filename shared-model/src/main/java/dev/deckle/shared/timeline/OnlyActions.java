package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;

@Doc("Does nothing but the actions at its start and its end.")
public record OnlyActions() implements Effect {
  @Override
  public boolean isEased() {
    return false;
  }
}
