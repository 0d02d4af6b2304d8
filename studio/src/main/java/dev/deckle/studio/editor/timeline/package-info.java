/** The sequencer. */
@NullMarked
package dev.deckle.studio.editor.timeline;

import org.jspecify.annotations.NullMarked;
