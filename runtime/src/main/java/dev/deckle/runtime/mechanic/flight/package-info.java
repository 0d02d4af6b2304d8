/** Aims, launches and flies projectiles. */
@NullMarked
package dev.deckle.runtime.mechanic.flight;

import org.jspecify.annotations.NullMarked;
