/** Shaping and wrapping text with Java2D, which needs no display. */
@NullMarked
package dev.deckle.shared.text;

import org.jspecify.annotations.NullMarked;
