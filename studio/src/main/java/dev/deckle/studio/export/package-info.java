/** Turns a project into a game that needs no Java. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.export;

import org.jspecify.annotations.NullMarked;
