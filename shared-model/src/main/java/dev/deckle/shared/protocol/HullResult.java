package dev.deckle.shared.protocol;

import dev.deckle.shared.geometry.hull.Hull;
import java.util.List;

/** The hulls that V-HACD made. */
public record HullResult(List<Hull> hulls) {}
