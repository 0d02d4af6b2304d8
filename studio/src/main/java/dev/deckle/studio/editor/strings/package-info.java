/** The localisation table. */
@NullMarked
package dev.deckle.studio.editor.strings;

import org.jspecify.annotations.NullMarked;
