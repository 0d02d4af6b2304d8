/**
 * Sound files and their decoding, the events that choose among them, and the actions that play
 * those.
 */
@NullMarked
package dev.deckle.shared.sound;

import org.jspecify.annotations.NullMarked;
