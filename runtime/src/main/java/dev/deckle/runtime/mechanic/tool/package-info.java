/** Finding, changing and throwing tools, and the eraser. */
@NullMarked
package dev.deckle.runtime.mechanic.tool;

import org.jspecify.annotations.NullMarked;
