/** What the player finds, carries and works with. */
@NullMarked
package dev.deckle.shared.component.tool;

import org.jspecify.annotations.NullMarked;
