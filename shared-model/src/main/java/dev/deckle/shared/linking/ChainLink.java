package dev.deckle.shared.linking;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;

/**
 * Joins a character to a mount, or to one that was placed before it.
 *
 * @param onCharacter its end, in the character's own space
 * @param onOther its other end, in that one's space
 */
public record ChainLink(Id character, Id other, boolean toMount, Vec3 onCharacter, Vec3 onOther) {
  public boolean involves(Id id) {
    return character.equals(id) || other.equals(id);
  }
}
