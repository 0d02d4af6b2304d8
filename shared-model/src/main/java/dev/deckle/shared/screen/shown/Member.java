package dev.deckle.shared.screen.shown;

import dev.deckle.shared.schema.Id;

/** The character that a repeat of a list of the party stands for. */
public record Member(Id character, boolean chosen, boolean placed, Portrait portrait) {}
