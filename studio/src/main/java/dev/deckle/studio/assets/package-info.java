/** The browser of a project's assets. */
@NullMarked
package dev.deckle.studio.assets;

import org.jspecify.annotations.NullMarked;
