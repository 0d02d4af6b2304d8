/** Water, and what floats in it. */
@NullMarked
package dev.deckle.shared.component.water;

import org.jspecify.annotations.NullMarked;
