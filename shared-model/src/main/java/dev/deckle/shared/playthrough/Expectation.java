package dev.deckle.shared.playthrough;

/** A step that presses nothing, and passes once something is so. */
public interface Expectation extends Step {}
