/** The clocks of models' animations. */
@NullMarked
package dev.deckle.runtime.mechanic.animate;

import org.jspecify.annotations.NullMarked;
