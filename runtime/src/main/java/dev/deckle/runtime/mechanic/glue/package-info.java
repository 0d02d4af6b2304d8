/** Glue: its blobs, the welds that they make, and the tool that leaves them. */
@NullMarked
package dev.deckle.runtime.mechanic.glue;

import org.jspecify.annotations.NullMarked;
