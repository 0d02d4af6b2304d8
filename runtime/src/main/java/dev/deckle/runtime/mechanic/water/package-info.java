/** Water. */
@NullMarked
package dev.deckle.runtime.mechanic.water;

import org.jspecify.annotations.NullMarked;
