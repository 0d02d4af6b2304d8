/** Writes a game's icon, version and manifest into a Windows program, on any system. */
@NullMarked
package dev.deckle.studio.export.windows;

import org.jspecify.annotations.NullMarked;
