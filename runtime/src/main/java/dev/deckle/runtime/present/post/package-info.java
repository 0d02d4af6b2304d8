/**
 * Filters on a picture that has been drawn, and the buffers that they need. They know nothing of
 * what is in it.
 */
@NullMarked
package dev.deckle.runtime.present.post;

import org.jspecify.annotations.NullMarked;
