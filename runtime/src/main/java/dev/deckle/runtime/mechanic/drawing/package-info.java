/** Noticing what the player has drawn. */
@NullMarked
package dev.deckle.runtime.mechanic.drawing;

import org.jspecify.annotations.NullMarked;
