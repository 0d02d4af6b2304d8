/** How something that is wrong is told to a user. Touches nothing else. */
@NullMarked
package dev.deckle.shared.problem;

import org.jspecify.annotations.NullMarked;
