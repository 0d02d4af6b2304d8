package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Marks the level as won, unless it has been lost.")
@Says("win the level")
public record Win() implements Action {}
