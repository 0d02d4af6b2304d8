/**
 * The handles of sliders, hinges, buttons and sockets, and trying their motion. It needs no
 * toolkit.
 */
@NullMarked
package dev.deckle.studio.tool.hand;

import org.jspecify.annotations.NullMarked;
