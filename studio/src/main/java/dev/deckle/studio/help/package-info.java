/**
 * The guides in a window of their own, and what the studio says about itself. Nothing here needs a
 * browser or a network.
 */
@NullMarked
package dev.deckle.studio.help;

import org.jspecify.annotations.NullMarked;
