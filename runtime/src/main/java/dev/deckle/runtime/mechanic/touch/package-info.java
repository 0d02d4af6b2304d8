/** Notices what touches what, as far as rules wait for it. */
@NullMarked
package dev.deckle.runtime.mechanic.touch;

import org.jspecify.annotations.NullMarked;
