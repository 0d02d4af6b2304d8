/** The list of a level's objects and rules. */
@NullMarked
package dev.deckle.studio.outline;

import org.jspecify.annotations.NullMarked;
