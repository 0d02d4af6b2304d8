/** Cutting a mesh with a plane. Pure, so that the studio and the game get the same pieces. */
@NullMarked
package dev.deckle.shared.geometry.cut;

import org.jspecify.annotations.NullMarked;
