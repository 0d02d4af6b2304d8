/** A window, a mouse and a keyboard. */
@NullMarked
package dev.deckle.runtime.platform.desktop;

import org.jspecify.annotations.NullMarked;
