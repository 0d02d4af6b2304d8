/** Holding, throwing, sliding, turning, pressing, placing and reading. */
@NullMarked
package dev.deckle.runtime.mechanic.hand;

import org.jspecify.annotations.NullMarked;
