package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Doc;

@Doc("One string in one language.")
public record Translation(@Doc("Exactly as it was typed.") String text) {
  public Translation() {
    this("");
  }
}
