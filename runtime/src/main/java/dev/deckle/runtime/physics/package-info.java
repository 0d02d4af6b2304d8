/** Minie, behind the shared model's own types. Nothing above sees a Bullet object. */
@NullMarked
package dev.deckle.runtime.physics;

import org.jspecify.annotations.NullMarked;
