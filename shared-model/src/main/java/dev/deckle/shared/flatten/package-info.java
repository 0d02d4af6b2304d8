/** Resolves how a level is authored into what is where in the world. */
@NullMarked
package dev.deckle.shared.flatten;

import org.jspecify.annotations.NullMarked;
