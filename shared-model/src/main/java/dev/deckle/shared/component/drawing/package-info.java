/** What rules can ask of the player's drawings. */
@NullMarked
package dev.deckle.shared.component.drawing;

import org.jspecify.annotations.NullMarked;
