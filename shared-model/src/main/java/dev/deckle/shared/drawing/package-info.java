/** Shapes that the player is to draw, and how like them a drawing is. */
@NullMarked
package dev.deckle.shared.drawing;

import org.jspecify.annotations.NullMarked;
