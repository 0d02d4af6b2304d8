/** Regions that rules can watch. */
@NullMarked
package dev.deckle.shared.component.zone;

import org.jspecify.annotations.NullMarked;
