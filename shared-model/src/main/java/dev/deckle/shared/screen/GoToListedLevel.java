package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Goes to the level whose item, in a list of levels, the player has just pressed.")
@Says("go to the list's level")
public record GoToListedLevel() implements Action {}
