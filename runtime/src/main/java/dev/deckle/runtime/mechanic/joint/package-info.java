/** Joints. */
@NullMarked
package dev.deckle.runtime.mechanic.joint;

import org.jspecify.annotations.NullMarked;
