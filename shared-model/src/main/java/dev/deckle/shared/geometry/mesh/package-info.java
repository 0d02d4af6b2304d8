/**
 * Triangle meshes and their measures. Meshes are kept outside the project value, and are never
 * changed once made.
 */
@NullMarked
package dev.deckle.shared.geometry.mesh;

import org.jspecify.annotations.NullMarked;
