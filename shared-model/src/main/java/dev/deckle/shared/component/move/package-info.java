/** Objects that travel along a path. */
@NullMarked
package dev.deckle.shared.component.move;

import org.jspecify.annotations.NullMarked;
