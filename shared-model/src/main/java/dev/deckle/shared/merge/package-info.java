/** Joins two people's changes to one project, by its declarations. Touches no file. */
@NullMarked
package dev.deckle.shared.merge;

import org.jspecify.annotations.NullMarked;
