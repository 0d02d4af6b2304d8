/** The sheets that send strings out to translators' files, and preview what comes back. */
@NullMarked
package dev.deckle.studio.editor.strings.files;

import org.jspecify.annotations.NullMarked;
