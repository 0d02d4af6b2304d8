/**
 * A whole game: the simulation, with rules, timelines and level flow round it. It needs no window.
 */
@NullMarked
package dev.deckle.runtime.game;

import org.jspecify.annotations.NullMarked;
