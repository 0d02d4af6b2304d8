/** One run of a game, with or without a window: who steers it, and what is saved and recorded. */
@NullMarked
package dev.deckle.runtime.run;

import org.jspecify.annotations.NullMarked;
