/**
 * Where a screen's widgets go in a picture of any shape, what is under a point, and where the focus
 * goes next. Lengths are in the screen's own pixels, with Y down.
 */
@NullMarked
package dev.deckle.shared.screen.layout;

import org.jspecify.annotations.NullMarked;
