/** The hull set editor. */
@NullMarked
package dev.deckle.studio.editor.hull;

import org.jspecify.annotations.NullMarked;
