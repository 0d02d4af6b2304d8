/** Deckle's own material definitions, and the meshes and textures that go with them. */
@NullMarked
package dev.deckle.runtime.present.material;

import org.jspecify.annotations.NullMarked;
