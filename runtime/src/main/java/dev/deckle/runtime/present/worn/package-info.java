/**
 * What a player in a headset is shown beside the level. It is all in the world, so that any view
 * shows it.
 */
@NullMarked
package dev.deckle.runtime.present.worn;

import org.jspecify.annotations.NullMarked;
