/** Fonts, and shaping, wrapping and formatting text with Java2D and ICU, which need no display. */
@NullMarked
package dev.deckle.shared.text;

import org.jspecify.annotations.NullMarked;
