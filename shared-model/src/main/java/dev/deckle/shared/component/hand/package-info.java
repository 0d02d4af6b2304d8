/** What the player takes hold of, slides, turns, presses, places and reads. */
@NullMarked
package dev.deckle.shared.component.hand;

import org.jspecify.annotations.NullMarked;
