/** A project's 3D models: a GLB, and what the designer has added to it. */
@NullMarked
package dev.deckle.shared.model;

import org.jspecify.annotations.NullMarked;
