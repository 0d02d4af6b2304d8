/**
 * HUDs, menus and signs as data: a {@code Screen} of {@code Widget}s, and the words of rules about
 * them. {@code shown} fills one in with values, {@code layout} places it, and {@code paint} draws
 * it, for the studio and the game alike.
 */
@NullMarked
package dev.deckle.shared.screen;

import org.jspecify.annotations.NullMarked;
