package dev.deckle.shared.linking;

import dev.deckle.shared.schema.Id;

/** So many kilograms that press on a character, at a place along X. */
public record Load(Id character, double x, double mass) {}
