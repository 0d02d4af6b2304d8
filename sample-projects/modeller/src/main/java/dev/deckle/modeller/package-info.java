/** Makes low-poly models from text recipes. sample-projects/README.md describes them. */
@NullMarked
package dev.deckle.modeller;

import org.jspecify.annotations.NullMarked;
