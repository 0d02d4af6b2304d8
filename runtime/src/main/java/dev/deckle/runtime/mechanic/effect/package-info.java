/** Starts and stops particles and shakes. */
@NullMarked
package dev.deckle.runtime.mechanic.effect;

import org.jspecify.annotations.NullMarked;
