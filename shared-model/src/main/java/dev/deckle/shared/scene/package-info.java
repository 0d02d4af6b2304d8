/** Levels and the objects in them. */
@NullMarked
package dev.deckle.shared.scene;

import org.jspecify.annotations.NullMarked;
