/** How an object is drawn. */
@NullMarked
package dev.deckle.shared.component.look;

import org.jspecify.annotations.NullMarked;
