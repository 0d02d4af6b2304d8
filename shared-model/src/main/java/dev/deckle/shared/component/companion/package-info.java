/** Companions: the kits that they are put together from, and what rules can do with them. */
@NullMarked
package dev.deckle.shared.component.companion;

import org.jspecify.annotations.NullMarked;
