/**
 * Particle effects and shake: what a designer sets, and where that puts each particle at any time.
 */
@NullMarked
package dev.deckle.shared.effect;

import org.jspecify.annotations.NullMarked;
