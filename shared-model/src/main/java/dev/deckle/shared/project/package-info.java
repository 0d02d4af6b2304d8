/** The project: one immutable value that holds every part of a game. */
@NullMarked
package dev.deckle.shared.project;

import org.jspecify.annotations.NullMarked;
