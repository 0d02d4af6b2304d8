/**
 * Makes a project into games that need no Java: a folder and a zip for each platform. It sees no
 * toolkit.
 */
@NullMarked
package dev.deckle.studio.export;

import org.jspecify.annotations.NullMarked;
