package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc("The rule's conditions hold, and did not a moment ago.")
@Label("Conditions become true")
@Says("the conditions become true")
public record BecomesTrue() implements Event {}
