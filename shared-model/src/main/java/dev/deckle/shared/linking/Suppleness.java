package dev.deckle.shared.linking;

/**
 * How chains give under weight.
 *
 * @param stiffness 1 is rigid
 * @param deepest in metres: what a sag comes ever nearer to as the load grows
 */
public record Suppleness(double stiffness, double deepest) {}
