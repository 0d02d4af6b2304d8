/** Convex hulls, which are what bodies collide by. */
@NullMarked
package dev.deckle.shared.geometry.hull;

import org.jspecify.annotations.NullMarked;
