/**
 * Timelines of clips, and their evaluation at a moment, which the sequencer's preview and the game
 * share.
 */
@NullMarked
package dev.deckle.shared.timeline;

import org.jspecify.annotations.NullMarked;
