/**
 * What a window and the studio's Game view have in common: the engine, the clock, the controls and
 * the picture.
 */
@NullMarked
package dev.deckle.runtime.platform.loop;

import org.jspecify.annotations.NullMarked;
