/** The hands that the reticle becomes, for the game and for the studio's previews alike. */
@NullMarked
package dev.deckle.shared.reticle;

import org.jspecify.annotations.NullMarked;
