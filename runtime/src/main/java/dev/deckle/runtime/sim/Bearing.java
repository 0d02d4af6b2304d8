package dev.deckle.runtime.sim;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;

/**
 * How the player holds themself. Their entity's place is the low end of their capsule, whichever
 * way up they are.
 *
 * @param facing a level unit direction: where they look in first person, and otherwise where they
 *     last ran
 * @param height as far as they are crouched
 * @param velocity their own, without that of what carries them
 */
public record Bearing(
    Vec3 facing, double height, boolean upsideDown, boolean grounded, Vec3 velocity) {
  public static Bearing standing(Player player, Vec3 facing) {
    return new Bearing(facing.horizontal().unit(), player.height(), false, false, Vec3.ZERO);
  }

  /** From the low end to the eyes, which stay as far from the crown in a crouch. */
  public Vec3 eyeOffset(Player player) {
    double brow = player.height() - player.eyeHeight();
    return Vec3.UP.times(upsideDown ? brow : height - brow);
  }
}
