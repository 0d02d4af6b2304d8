/**
 * The character controller. It knows the world only through {@link
 * dev.deckle.shared.movement.Sweep}.
 */
@NullMarked
package dev.deckle.shared.movement;

import org.jspecify.annotations.NullMarked;
