/** The Scene view's tool that builds a level out of prefabs. */
@NullMarked
package dev.deckle.studio.editor.stamp;

import org.jspecify.annotations.NullMarked;
