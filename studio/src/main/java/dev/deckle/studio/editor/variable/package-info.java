/** The Variables panel: what rules name, and tables of constants. */
@NullMarked
package dev.deckle.studio.editor.variable;

import org.jspecify.annotations.NullMarked;
