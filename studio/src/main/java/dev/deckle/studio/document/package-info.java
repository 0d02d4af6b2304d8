/**
 * The open project, with its undo history and selection. Sees no JavaFX, and is used from one
 * thread, except that a {@code Lookout} may be handed to another.
 */
@NullMarked
package dev.deckle.studio.document;

import org.jspecify.annotations.NullMarked;
