/**
 * The title, pause and settings menus that every game has, and what a player can set in them. They
 * are ordinary screens, which the game and the studio fill in alike.
 */
@NullMarked
package dev.deckle.shared.menu;

import org.jspecify.annotations.NullMarked;
