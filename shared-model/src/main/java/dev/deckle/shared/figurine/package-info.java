/** Puts a companion together from its kit and poses it, for the studio and the game alike. */
@NullMarked
package dev.deckle.shared.figurine;

import org.jspecify.annotations.NullMarked;
