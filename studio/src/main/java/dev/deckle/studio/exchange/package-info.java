/** Brings models and templates into projects. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.exchange;

import org.jspecify.annotations.NullMarked;
