/** The rules of linking, run on a level as it is being edited. */
@NullMarked
package dev.deckle.studio.tool.link;

import org.jspecify.annotations.NullMarked;
