package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Waits until a rule has won the level.")
@Label("Expect a win")
@Says("expect to win")
public record ExpectWin() implements Expectation {}
