/** Screens that objects carry. */
@NullMarked
package dev.deckle.shared.component.sign;

import org.jspecify.annotations.NullMarked;
