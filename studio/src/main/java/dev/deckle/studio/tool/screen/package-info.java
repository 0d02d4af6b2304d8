/**
 * The gestures of the screen editor: what is under the pointer, and what dragging, aligning and
 * grouping make of a screen. Lengths are in the screen's own pixels.
 */
@NullMarked
package dev.deckle.studio.tool.screen;

import org.jspecify.annotations.NullMarked;
