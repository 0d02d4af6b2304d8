/** What is drawn over the world. The studio's preview and the game paint it with the same code. */
@NullMarked
package dev.deckle.shared.screen;

import org.jspecify.annotations.NullMarked;
