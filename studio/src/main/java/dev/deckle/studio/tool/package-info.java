/** The maths of the editors' gestures. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.tool;

import org.jspecify.annotations.NullMarked;
