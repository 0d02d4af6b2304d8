/** The Shapes tab, where a shape is drawn and tried. */
@NullMarked
package dev.deckle.studio.editor.drawing;

import org.jspecify.annotations.NullMarked;
