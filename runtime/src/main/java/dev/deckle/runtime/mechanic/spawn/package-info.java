/** Spawners. */
@NullMarked
package dev.deckle.runtime.mechanic.spawn;

import org.jspecify.annotations.NullMarked;
