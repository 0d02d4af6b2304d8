/** The player's walking, jumping and pushing. */
@NullMarked
package dev.deckle.runtime.mechanic.player;

import org.jspecify.annotations.NullMarked;
