package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Crouches, and stays down through the steps that follow.")
@Label("Crouch")
@Says("crouch")
public record CrouchDown() implements Step {}
