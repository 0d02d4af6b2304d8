/** The actions that any object can undergo: appearing, changing, moving and going. */
@NullMarked
package dev.deckle.runtime.mechanic.objects;

import org.jspecify.annotations.NullMarked;
