package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;

@Doc("Marks the level as won.")
public record Win() implements Action {}
