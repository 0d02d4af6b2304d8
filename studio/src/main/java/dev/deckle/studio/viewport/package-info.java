/** The Scene view: a level in JavaFX 3D, with handles and markers on a canvas over it. */
@NullMarked
package dev.deckle.studio.viewport;

import org.jspecify.annotations.NullMarked;
