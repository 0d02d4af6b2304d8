/** What a tracked hand feels. */
@NullMarked
package dev.deckle.runtime.mechanic.feel;

import org.jspecify.annotations.NullMarked;
