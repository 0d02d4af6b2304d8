/** Zones that notice what enters them. */
@NullMarked
package dev.deckle.runtime.mechanic.zone;

import org.jspecify.annotations.NullMarked;
