/** What every device, and every playthrough, turns its state into. Touches no device. */
@NullMarked
package dev.deckle.runtime.input;

import org.jspecify.annotations.NullMarked;
