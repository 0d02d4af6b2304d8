/**
 * The editor of particle effects: a live picture, the layers in time, and the curves and colours
 * over a particle's life.
 */
@NullMarked
package dev.deckle.studio.editor.effect;

import org.jspecify.annotations.NullMarked;
