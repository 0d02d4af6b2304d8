/** The outline editor, which a Character's card opens. */
@NullMarked
package dev.deckle.studio.inspector.character;

import org.jspecify.annotations.NullMarked;
