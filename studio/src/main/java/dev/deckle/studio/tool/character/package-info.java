/** Tracing and changing a character's outline, with no toolkit. */
@NullMarked
package dev.deckle.studio.tool.character;

import org.jspecify.annotations.NullMarked;
