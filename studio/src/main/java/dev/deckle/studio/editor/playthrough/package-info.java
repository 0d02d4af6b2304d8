/** Edits, runs, watches and records playthroughs. */
@NullMarked
package dev.deckle.studio.editor.playthrough;

import org.jspecify.annotations.NullMarked;
