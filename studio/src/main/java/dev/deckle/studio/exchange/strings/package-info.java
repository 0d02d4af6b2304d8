/**
 * Strings in other tools' files. Each format reads and writes {@link
 * dev.deckle.studio.exchange.strings.Row}s, and one merge takes them into a project.
 */
@NullMarked
package dev.deckle.studio.exchange.strings;

import org.jspecify.annotations.NullMarked;
