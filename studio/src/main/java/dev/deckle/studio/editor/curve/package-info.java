/** The curve editor. */
@NullMarked
package dev.deckle.studio.editor.curve;

import org.jspecify.annotations.NullMarked;
