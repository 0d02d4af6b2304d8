/** Things that the player gathers by touching them. */
@NullMarked
package dev.deckle.shared.component.collect;

import org.jspecify.annotations.NullMarked;
