package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Closes the game.")
@Says("quit the game")
public record Quit() implements Action {}
