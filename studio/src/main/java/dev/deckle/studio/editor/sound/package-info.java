/** Listening to sound files and sound events. */
@NullMarked
package dev.deckle.studio.editor.sound;

import org.jspecify.annotations.NullMarked;
