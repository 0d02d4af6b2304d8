/** The list of what is wrong with the project. */
@NullMarked
package dev.deckle.studio.problems;

import org.jspecify.annotations.NullMarked;
