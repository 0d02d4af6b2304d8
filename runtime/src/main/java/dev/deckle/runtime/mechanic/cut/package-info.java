/** What asks for cuts: scissors, and rules. */
@NullMarked
package dev.deckle.runtime.mechanic.cut;

import org.jspecify.annotations.NullMarked;
