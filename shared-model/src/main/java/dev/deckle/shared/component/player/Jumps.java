package dev.deckle.shared.component.player;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("The player has left the ground with a jump.")
@Says("the player jumps")
public record Jumps() implements Event {}
