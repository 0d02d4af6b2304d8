/** Objects that make others. */
@NullMarked
package dev.deckle.shared.component.spawn;

import org.jspecify.annotations.NullMarked;
