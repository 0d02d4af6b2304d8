package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Starts the level again.")
@Says("restart the level")
public record Restart() implements Action {}
