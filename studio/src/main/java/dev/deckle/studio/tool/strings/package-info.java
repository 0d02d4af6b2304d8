/** What the table of strings shows, and what its keys do. Sees no JavaFX. */
@NullMarked
package dev.deckle.studio.tool.strings;

import org.jspecify.annotations.NullMarked;
