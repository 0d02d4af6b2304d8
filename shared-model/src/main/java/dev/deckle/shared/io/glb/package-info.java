/** Plain binary glTF, the one model format inside a project. */
@NullMarked
package dev.deckle.shared.io.glb;

import org.jspecify.annotations.NullMarked;
