/**
 * The form for the selected thing, generated from its declaration: one editor for each type of
 * field.
 */
@NullMarked
package dev.deckle.studio.inspector;

import org.jspecify.annotations.NullMarked;
