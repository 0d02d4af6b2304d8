/**
 * The mathematics of taking hold of things: springs, and what a look means for a drawer or a door.
 */
@NullMarked
package dev.deckle.shared.handling;

import org.jspecify.annotations.NullMarked;
