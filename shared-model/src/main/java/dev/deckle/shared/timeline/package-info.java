/**
 * Timelines of clips, and the performance that takes each clip from its start to its end exactly
 * once.
 */
@NullMarked
package dev.deckle.shared.timeline;

import org.jspecify.annotations.NullMarked;
