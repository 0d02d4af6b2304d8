/**
 * Where Deckle is installed, and the child processes in which all native code runs. Sees no JavaFX.
 */
@NullMarked
package dev.deckle.studio.process;

import org.jspecify.annotations.NullMarked;
