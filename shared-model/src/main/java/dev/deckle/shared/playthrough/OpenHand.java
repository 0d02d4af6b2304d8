package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("Lets go of what is held, or puts down the note that is being read.")
@Label("Open the hand")
@Says("open the hand")
public record OpenHand() implements HandStep {}
