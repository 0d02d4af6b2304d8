/** Reading and writing a project's folder. The only shared code that touches files. */
@NullMarked
package dev.deckle.shared.io;

import org.jspecify.annotations.NullMarked;
