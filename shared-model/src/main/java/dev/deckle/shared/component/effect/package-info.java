/** What plays particles and shakes the view. */
@NullMarked
package dev.deckle.shared.component.effect;

import org.jspecify.annotations.NullMarked;
