/** The Scene view's tool for sliders, hinges, buttons, sockets and reach. */
@NullMarked
package dev.deckle.studio.editor.hand;

import org.jspecify.annotations.NullMarked;
