/** Scissors, and the anchors that decide which pieces stay. Neither knows the other. */
@NullMarked
package dev.deckle.runtime.mechanic.cut;

import org.jspecify.annotations.NullMarked;
