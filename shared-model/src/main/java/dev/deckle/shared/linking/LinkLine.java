package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;

/** A link as it is drawn. Both ends are in the world, at a Z of zero. */
public record LinkLine(ChainLink link, Vec3 from, Vec3 to) {}
