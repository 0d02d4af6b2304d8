/** The terrain editor: its mask, its scatter, and its previews at any distance. */
@NullMarked
package dev.deckle.studio.editor.terrain;

import org.jspecify.annotations.NullMarked;
