/** Edits, as pure functions from values to values. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.edit;

import org.jspecify.annotations.NullMarked;
