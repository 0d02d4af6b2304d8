package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Plane;

/**
 * The newest cut of an entity, for presentation to light up. The plane is in the entity's own
 * space.
 */
public record Flash(Plane plane, long tick) {}
