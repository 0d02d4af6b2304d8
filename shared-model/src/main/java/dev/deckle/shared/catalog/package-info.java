/** The list of every kind of component, event, action, effect and step. */
@NullMarked
package dev.deckle.shared.catalog;

import org.jspecify.annotations.NullMarked;
