/**
 * The rules of linking characters into chains, in the plane of a side-on level. The game and the
 * studio's try-out both run them.
 */
@NullMarked
package dev.deckle.shared.linking;

import org.jspecify.annotations.NullMarked;
