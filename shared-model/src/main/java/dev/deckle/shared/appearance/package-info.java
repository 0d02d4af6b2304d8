/** Where the player reads each string, and what is on the screen then, with no game running. */
@NullMarked
package dev.deckle.shared.appearance;

import org.jspecify.annotations.NullMarked;
