/** The anchor editor. */
@NullMarked
package dev.deckle.studio.editor.anchor;

import org.jspecify.annotations.NullMarked;
