package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;

@Doc("The level has just begun.")
public record LevelStarts() implements Event {}
