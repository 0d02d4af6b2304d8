/** Streams endless land round the player, and keeps bodies above it. */
@NullMarked
package dev.deckle.runtime.mechanic.land;

import org.jspecify.annotations.NullMarked;
