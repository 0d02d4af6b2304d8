/** Draws layers and the reticle over the world. */
@NullMarked
package dev.deckle.runtime.present.screen;

import org.jspecify.annotations.NullMarked;
