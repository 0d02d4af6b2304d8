/**
 * How colours look to eyes that lack a kind of cone, and which colours a player must tell apart.
 */
@NullMarked
package dev.deckle.shared.vision;

import org.jspecify.annotations.NullMarked;
