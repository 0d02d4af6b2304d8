/**
 * The Game view, in which the real player runs, and the trace that says why rules did or did not
 * fire.
 */
@NullMarked
package dev.deckle.studio.editor.game;

import org.jspecify.annotations.NullMarked;
