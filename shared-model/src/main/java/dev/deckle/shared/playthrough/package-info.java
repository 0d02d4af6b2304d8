/** Scripts that play a level as a player would, through input alone. */
@NullMarked
package dev.deckle.shared.playthrough;

import org.jspecify.annotations.NullMarked;
