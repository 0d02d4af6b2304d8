/**
 * The editor of screens: a picture in which widgets are dragged, the same screen in windows of
 * other shapes, and the tree of its widgets.
 */
@NullMarked
package dev.deckle.studio.editor.screen;

import org.jspecify.annotations.NullMarked;
