package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;

@Doc("Waits until a rule has won the level.")
public record ExpectWin() implements Step {}
