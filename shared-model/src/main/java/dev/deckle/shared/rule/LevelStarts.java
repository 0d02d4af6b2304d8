package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc(
    "The level has just begun. For a rule of an object that is spawned, the object has just appeared, and for one of an ability, its character has just been placed.")
@Label("Start")
@Says("it starts")
public record LevelStarts() implements Event {}
