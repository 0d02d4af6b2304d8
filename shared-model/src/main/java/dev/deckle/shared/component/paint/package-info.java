/** The brush, and what rules know of its strokes. */
@NullMarked
package dev.deckle.shared.component.paint;

import org.jspecify.annotations.NullMarked;
