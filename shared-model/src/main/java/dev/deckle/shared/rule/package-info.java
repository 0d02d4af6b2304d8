/**
 * Rules: when something happens, do these things. An action that belongs to a feature is declared
 * beside that feature.
 */
@NullMarked
package dev.deckle.shared.rule;

import org.jspecify.annotations.NullMarked;
