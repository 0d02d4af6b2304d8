/** The studio's entry point and window, which put the panels together. */
@NullMarked
package dev.deckle.studio.app;

import org.jspecify.annotations.NullMarked;
