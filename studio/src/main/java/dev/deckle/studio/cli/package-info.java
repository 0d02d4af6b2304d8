/** The {@code deckle} command. docs/commands.md states what it promises. */
@NullMarked
package dev.deckle.studio.cli;

import org.jspecify.annotations.NullMarked;
