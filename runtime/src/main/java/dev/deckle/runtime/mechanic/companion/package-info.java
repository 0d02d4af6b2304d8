/** Companions: being found, floating after the player, and carrying and fetching things. */
@NullMarked
package dev.deckle.runtime.mechanic.companion;

import org.jspecify.annotations.NullMarked;
