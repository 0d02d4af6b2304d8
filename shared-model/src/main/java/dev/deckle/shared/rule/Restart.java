package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;

@Doc("Starts the level again.")
public record Restart() implements Action {}
