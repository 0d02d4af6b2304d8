/**
 * What screens show at one moment: their widgets with conditions, lists, strings and values worked
 * out. These are plain values, so a change is seen by comparing them.
 */
@NullMarked
package dev.deckle.shared.screen.shown;

import org.jspecify.annotations.NullMarked;
