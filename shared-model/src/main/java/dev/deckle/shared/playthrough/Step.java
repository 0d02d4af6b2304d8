package dev.deckle.shared.playthrough;

/** One step of a playthrough. The catalogue lists the kinds. */
public interface Step {}
