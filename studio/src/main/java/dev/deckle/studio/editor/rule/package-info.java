/** The Rules view, and rules in the inspector. */
@NullMarked
package dev.deckle.studio.editor.rule;

import org.jspecify.annotations.NullMarked;
