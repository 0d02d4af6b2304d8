/** Where the stamp tool puts prefabs. */
@NullMarked
package dev.deckle.studio.tool.stamp;

import org.jspecify.annotations.NullMarked;
