/**
 * Draws laid-out screens with Java2D, which needs no display. The studio's previews and the game
 * use the same code.
 */
@NullMarked
package dev.deckle.shared.screen.paint;

import org.jspecify.annotations.NullMarked;
