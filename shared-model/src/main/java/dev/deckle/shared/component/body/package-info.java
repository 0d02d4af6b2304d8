/** How an object takes part in physics. */
@NullMarked
package dev.deckle.shared.component.body;

import org.jspecify.annotations.NullMarked;
