/** The Companions view: a kit's parts, their sockets, and a preview that can be reshuffled. */
@NullMarked
package dev.deckle.studio.editor.companion;

import org.jspecify.annotations.NullMarked;
