/** Checkpoints, and coming back after a fall. */
@NullMarked
package dev.deckle.shared.component.respawn;

import org.jspecify.annotations.NullMarked;
