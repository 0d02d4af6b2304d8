/** Runs playthroughs. It reads the game, and steers it through input frames alone. */
@NullMarked
package dev.deckle.runtime.autopilot;

import org.jspecify.annotations.NullMarked;
