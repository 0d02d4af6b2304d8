/** Movers. */
@NullMarked
package dev.deckle.runtime.mechanic.move;

import org.jspecify.annotations.NullMarked;
