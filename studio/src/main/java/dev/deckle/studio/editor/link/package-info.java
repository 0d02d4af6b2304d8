/** The Scene view's tools for mount points, and for trying a party out. */
@NullMarked
package dev.deckle.studio.editor.link;

import org.jspecify.annotations.NullMarked;
