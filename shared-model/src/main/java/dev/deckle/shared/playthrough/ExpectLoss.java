package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Waits until a rule has lost the level. Without this step, a loss fails the playthrough.")
@Label("Expect a loss")
@Says("expect to lose")
public record ExpectLoss() implements Expectation {}
