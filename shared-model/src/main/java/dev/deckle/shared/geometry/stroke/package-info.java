/**
 * Paint on a mesh: the way over the surface between two touches, the ribbon along it, and how a cut
 * shares that out. All is in the mesh's own space.
 */
@NullMarked
package dev.deckle.shared.geometry.stroke;

import org.jspecify.annotations.NullMarked;
