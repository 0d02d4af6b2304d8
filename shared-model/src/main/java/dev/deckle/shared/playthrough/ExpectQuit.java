package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Waits until a rule has closed the game.")
@Label("Expect the game to quit")
@Says("expect the game to quit")
public record ExpectQuit() implements Expectation {}
