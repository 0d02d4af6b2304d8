/** Strings on the real screens that show them: beside the table, and in every language at once. */
@NullMarked
package dev.deckle.studio.editor.context;

import org.jspecify.annotations.NullMarked;
