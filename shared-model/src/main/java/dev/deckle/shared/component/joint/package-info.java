/** Ropes, ball joints, hinges and springs. */
@NullMarked
package dev.deckle.shared.component.joint;

import org.jspecify.annotations.NullMarked;
