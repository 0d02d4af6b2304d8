/** Collectibles. */
@NullMarked
package dev.deckle.runtime.mechanic.collect;

import org.jspecify.annotations.NullMarked;
