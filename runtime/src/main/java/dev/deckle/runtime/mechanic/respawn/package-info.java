/** Checkpoints, falling out of the level, and being put back. */
@NullMarked
package dev.deckle.runtime.mechanic.respawn;

import org.jspecify.annotations.NullMarked;
