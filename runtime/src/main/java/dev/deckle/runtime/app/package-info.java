/** The runtime's entry points: the player, and the workers that the studio starts. */
@NullMarked
package dev.deckle.runtime.app;

import org.jspecify.annotations.NullMarked;
