/** Materials and the pictures that they use. Pure data, which both renderers read. */
@NullMarked
package dev.deckle.shared.material;

import org.jspecify.annotations.NullMarked;
