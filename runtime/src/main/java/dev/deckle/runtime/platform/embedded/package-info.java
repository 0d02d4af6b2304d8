/**
 * The player in the studio's Game view: no window, frames through a mapped file, and input from a
 * socket.
 */
@NullMarked
package dev.deckle.runtime.platform.embedded;

import org.jspecify.annotations.NullMarked;
