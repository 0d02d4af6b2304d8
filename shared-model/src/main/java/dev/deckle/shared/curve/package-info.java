/** Curves that a designer draws, such as height against time. */
@NullMarked
package dev.deckle.shared.curve;

import org.jspecify.annotations.NullMarked;
