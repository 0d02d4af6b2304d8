/** What objects carry for the sake of rules: tags, and their own values of variables. */
@NullMarked
package dev.deckle.shared.component.logic;

import org.jspecify.annotations.NullMarked;
