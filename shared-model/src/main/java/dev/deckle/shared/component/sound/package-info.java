/** Objects that make a sound by themselves. */
@NullMarked
package dev.deckle.shared.component.sound;

import org.jspecify.annotations.NullMarked;
