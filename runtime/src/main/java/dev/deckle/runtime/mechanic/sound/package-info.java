/** Turns sound actions and sound sources into events for presentation. */
@NullMarked
package dev.deckle.runtime.mechanic.sound;

import org.jspecify.annotations.NullMarked;
