/** Characters that the player collects into a party, and links into ledges, ramps and bridges. */
@NullMarked
package dev.deckle.shared.component.link;

import org.jspecify.annotations.NullMarked;
