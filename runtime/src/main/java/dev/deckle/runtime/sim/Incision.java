package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Plane;

/**
 * One of the cuts that made a piece. They are enough to make it again.
 *
 * @param plane in the piece's own space
 * @param part which of the cut's parts it went on as
 */
public record Incision(Plane plane, int part) {}
