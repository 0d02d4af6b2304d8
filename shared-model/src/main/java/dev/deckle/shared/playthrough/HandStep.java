package dev.deckle.shared.playthrough;

/** A step that works the hand. */
public interface HandStep extends Step {}
