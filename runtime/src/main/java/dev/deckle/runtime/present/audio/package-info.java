/** Turns events into sound, where there is a device to play it on. */
@NullMarked
package dev.deckle.runtime.present.audio;

import org.jspecify.annotations.NullMarked;
