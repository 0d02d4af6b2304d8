package dev.deckle.shared.rule;

/** Something that must be so for a rule to act. The catalogue lists the kinds. */
public interface Condition {}
