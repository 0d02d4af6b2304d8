/** Where anchors belong on a model: on its surface, and where it touches what holds it up. */
@NullMarked
package dev.deckle.shared.geometry.anchor;

import org.jspecify.annotations.NullMarked;
