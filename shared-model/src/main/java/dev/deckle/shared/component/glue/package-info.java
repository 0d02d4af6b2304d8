/** Glue, and what rules can ask of the things that it joins. */
@NullMarked
package dev.deckle.shared.component.glue;

import org.jspecify.annotations.NullMarked;
