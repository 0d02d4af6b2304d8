package dev.deckle.shared.rule;

/** Something that a rule can wait for. The catalogue lists the kinds. */
public interface Event {}
