/** The brush, and what becomes of its strokes. */
@NullMarked
package dev.deckle.runtime.mechanic.paint;

import org.jspecify.annotations.NullMarked;
