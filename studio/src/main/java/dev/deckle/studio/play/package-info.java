/** Runs the real player on a project, in a child process. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.play;

import org.jspecify.annotations.NullMarked;
