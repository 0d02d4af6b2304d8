/** The game's texts: keys, and one table for each language. */
@NullMarked
package dev.deckle.shared.strings;

import org.jspecify.annotations.NullMarked;
