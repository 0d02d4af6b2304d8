/** The character that the player is. */
@NullMarked
package dev.deckle.shared.component.player;

import org.jspecify.annotations.NullMarked;
