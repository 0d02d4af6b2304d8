/** Endless land in a level. */
@NullMarked
package dev.deckle.shared.component.land;

import org.jspecify.annotations.NullMarked;
