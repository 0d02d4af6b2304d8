/**
 * Makes a hull set for a mesh by splitting it with planes, and measures how well one fits.
 * docs/hulls.md has the method.
 */
@NullMarked
package dev.deckle.shared.geometry.decompose;

import org.jspecify.annotations.NullMarked;
