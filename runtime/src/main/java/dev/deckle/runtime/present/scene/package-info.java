/** Draws a running level. It reads the simulation and never writes to it. */
@NullMarked
package dev.deckle.runtime.present.scene;

import org.jspecify.annotations.NullMarked;
