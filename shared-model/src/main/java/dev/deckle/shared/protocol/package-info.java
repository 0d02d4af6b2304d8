/**
 * What the studio and its child processes send each other. Messages go through files or a socket,
 * because native code writes to the standard streams.
 */
@NullMarked
package dev.deckle.shared.protocol;

import org.jspecify.annotations.NullMarked;
