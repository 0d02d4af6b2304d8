/** Immutable values in metres, right-handed, +Y up. Touches nothing else. */
@NullMarked
package dev.deckle.shared.math;

import org.jspecify.annotations.NullMarked;
