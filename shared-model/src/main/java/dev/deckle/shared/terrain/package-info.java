/**
 * Land that goes on without end: what a designer declares of it, its heights, and what stands on
 * it. The game and the studio run the same code.
 */
@NullMarked
package dev.deckle.shared.terrain;

import org.jspecify.annotations.NullMarked;
