/** Declared records to and from JSON, driven by their descriptors. */
@NullMarked
package dev.deckle.shared.io.json;

import org.jspecify.annotations.NullMarked;
