/** What a player keeps between runs: their save and their settings, in the user's data folder. */
@NullMarked
package dev.deckle.runtime.save;

import org.jspecify.annotations.NullMarked;
