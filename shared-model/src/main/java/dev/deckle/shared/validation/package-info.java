/** Finds what is wrong with a project value. It reads no file itself. */
@NullMarked
package dev.deckle.shared.validation;

import org.jspecify.annotations.NullMarked;
