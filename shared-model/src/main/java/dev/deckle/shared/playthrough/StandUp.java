package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Lets go of crouching. Under something low, the player stands once they are clear of it.")
@Says("stand up")
public record StandUp() implements Step {}
