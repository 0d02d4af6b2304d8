package dev.deckle.shared.rule;

/** Something that a rule can do. The catalogue lists the kinds. */
public interface Action {}
