/** The studio's theme, and the controls that its panels share. */
@NullMarked
package dev.deckle.studio.ui;

import org.jspecify.annotations.NullMarked;
