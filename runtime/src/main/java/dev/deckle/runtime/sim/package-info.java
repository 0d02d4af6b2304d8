/** The fixed-step simulation of one level. It sees no renderer, device, clock or file. */
@NullMarked
package dev.deckle.runtime.sim;

import org.jspecify.annotations.NullMarked;
