/**
 * What a cut makes of a whole object: its mesh, its hulls and its anchors. The game and the
 * studio's preview both run it.
 */
@NullMarked
package dev.deckle.shared.geometry.piece;

import org.jspecify.annotations.NullMarked;
