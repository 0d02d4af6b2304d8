package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Throws away the tool that is in the hand, the way that the player looks.")
@Says("throw the tool away")
public record ThrowTool() implements Step {}
