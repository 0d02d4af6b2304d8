/**
 * Variables, tags, tables and the small typed language that reads them. Pure: the game supplies the
 * facts.
 */
@NullMarked
package dev.deckle.shared.expression;

import org.jspecify.annotations.NullMarked;
