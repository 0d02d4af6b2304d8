/**
 * What is heard: the mixer works it out from a game's events, and the speakers play it on a thread
 * of their own.
 */
@NullMarked
package dev.deckle.runtime.present.audio;

import org.jspecify.annotations.NullMarked;
