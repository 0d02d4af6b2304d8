/** The playing of animations that came with a model. */
@NullMarked
package dev.deckle.shared.component.animate;

import org.jspecify.annotations.NullMarked;
