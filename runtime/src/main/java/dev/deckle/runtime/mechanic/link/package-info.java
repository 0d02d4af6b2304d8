/** Finding characters, placing them, and the chains that they make. */
@NullMarked
package dev.deckle.runtime.mechanic.link;

import org.jspecify.annotations.NullMarked;
