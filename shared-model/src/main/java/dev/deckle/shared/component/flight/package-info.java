/** Things that are aimed, launched and steered through the air. */
@NullMarked
package dev.deckle.shared.component.flight;

import org.jspecify.annotations.NullMarked;
