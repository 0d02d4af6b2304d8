/** The kit that canvas editors share: painting on demand, panning, zooming and dragging. */
@NullMarked
package dev.deckle.studio.ui.canvas;

import org.jspecify.annotations.NullMarked;
